import type { AddressInfo } from "node:net";
import { RbfError } from "@rbf/core";
import { siteFolder } from "@rbf/playground";
import { LOOPBACK, readSite, serve } from "../playground/server.js";
import type { Definition } from "../program/command.js";
import { loadRegistry, peekFlag, TRAINER_PACKAGES } from "../program/plugins.js";
import { wholeNumber } from "../program/values.js";

const USUAL_PORT = 5180;
const ANY_PORT = 0;

export const define: Definition = (command, args) => {
  command
    .description("Serve the playground to this machine's browser. Your data stays in the page.")
    .option("--port <n>", `by default ${USUAL_PORT}, or any free one`, wholeNumber(0, 65_535))
    .examples("rbf playground", "rbf playground --port 8000 --plugin ./my-kernels.js")
    .action(async ({ port }: { port?: number }) => {
      const site = readSite(siteFolder);
      const plugins = peekFlag(args, "plugin");
      if (plugins.length > 0) {
        // A plugin's faults are easier to read here than in a browser's console.
        await loadRegistry(args, [...Object.keys(TRAINER_PACKAGES), "@rbf/datasets"]);
        const { bundlePlugins } = await import("../playground/bundle.js");
        site.set("/plugins.js", await bundlePlugins(plugins));
      }
      const server = await serve(site, port ?? USUAL_PORT).catch((cause: unknown) => {
        if (port === undefined) return serve(site, ANY_PORT);
        const message = `Port ${port} is in use or not allowed. Give another --port, or leave it out.`;
        throw new RbfError("bad-option", message, { cause });
      });
      const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
      process.stdout.write(`The playground is at ${url}\nPress Ctrl-C to stop it.\n`);
    });
};

import { describeSchema, type Registry } from "@rbf/core";
import { Argument } from "commander";
import type { Definition } from "../program/command.js";
import { loadRegistry, TRAINER_PACKAGES } from "../program/plugins.js";
import { formatJson, formatTable, notify } from "../terminal/text.js";

const HEADINGS = { trainers: "Trainers", kernels: "Kernels", datasets: "Data sets" };
type Kind = keyof typeof HEADINGS;
const KINDS = Object.keys(HEADINGS) as Kind[];

function describe(registry: Registry, kind: Kind) {
  if (kind === "kernels") {
    return registry.kernels.map(({ name, description = "", parameters }) => {
      return { name, description, parameters };
    });
  }
  return registry[kind].map((item) => ({
    name: item.name,
    description: item.description,
    credit: "credit" in item ? item.credit : undefined,
    options: describeSchema(item.options),
  }));
}

function formatKind(registry: Registry, kind: Kind): string {
  const rows = describe(registry, kind).map((item) => {
    const parameters = Object.entries(("parameters" in item && item.parameters) || {});
    const settings = parameters.map(([name, value]) => `:${name}=${value}`).join("");
    return [`  ${item.name}`, `${item.description}${settings && ` (${item.name}${settings})`}`];
  });
  return `${HEADINGS[kind]}\n${formatTable(rows, 2)}`;
}

export const define: Definition = (command, args) => {
  command
    .description("List the trainers, kernels and data sets that are installed or in a --plugin.")
    .addArgument(new Argument("[kind]", "list only these").choices(KINDS))
    .option("--json", "print them as JSON, with their options")
    .examples("rbf list", "rbf list kernels --plugin ./my-kernels.js")
    .action(async (only: Kind | undefined, { json }: { json?: boolean }) => {
      const registry = await loadRegistry(args, [
        ...Object.keys(TRAINER_PACKAGES),
        "@rbf/datasets",
      ]);
      const kinds = only ? [only] : KINDS;
      process.stdout.write(
        json
          ? formatJson(Object.fromEntries(kinds.map((kind) => [kind, describe(registry, kind)])))
          : kinds.map((kind) => formatKind(registry, kind)).join("\n"),
      );
      if (!kinds.includes("trainers")) return;
      for (const [home, names] of Object.entries(TRAINER_PACKAGES)) {
        if (registry.trainers.some(({ name }) => names.includes(name))) continue;
        notify(`${home} is not installed; it adds ${names.join(", ")}.`);
      }
    });
};

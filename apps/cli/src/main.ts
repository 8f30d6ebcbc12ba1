// Only the command that is asked for is loaded, so that help and small jobs start quickly.
import { readFileSync } from "node:fs";
import { RbfCommand, type Definition } from "./program/command.js";
import { reportFailure } from "./program/failure.js";

export { needsRelaunch, relaunch } from "./program/relaunch.js";
import { watchStdout } from "./program/stdout.js";

const COMMANDS: Record<string, [summary: string, load: () => Promise<{ define: Definition }>]> = {
  train: ["fit a model to a table", () => import("./commands/train.js")],
  predict: ["add a model's predictions to a table", () => import("./commands/predict.js")],
  evaluate: ["measure a model's error on a table", () => import("./commands/evaluate.js")],
  compare: ["cross-validate the trainers on a table", () => import("./commands/compare.js")],
  grid: ["evaluate a model over a regular grid", () => import("./commands/grid.js")],
  forecast: ["backtest and continue a time series", () => import("./commands/forecast.js")],
  plot: ["draw a model as SVG or as an HTML report", () => import("./commands/plot.js")],
  inspect: ["describe a model, or prune it", () => import("./commands/inspect.js")],
  export: ["write a model as code or as ONNX", () => import("./commands/export.js")],
  list: ["list the trainers, kernels and data sets", () => import("./commands/list.js")],
  dataset: ["write an example data set", () => import("./commands/dataset.js")],
  playground: ["serve the playground to your browser", () => import("./commands/playground.js")],
};

function createProgram(): RbfCommand {
  const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
  const program = new RbfCommand("rbf")
    .description("Radial basis function networks: fit tables, map surfaces, forecast series.")
    .version((JSON.parse(manifest) as { version: string }).version)
    .option(
      "--plugin <module>",
      "a file or package that adds kernels, trainers or data sets; may be repeated",
      (name, earlier: string[] | undefined) => [...(earlier ?? []), name],
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .examples(
      "rbf dataset penguins --out penguins.csv",
      "rbf train penguins.csv --target species --out model.json",
      "rbf predict model.json penguins.csv --out predicted.csv",
      "rbf train --help",
    );
  for (const [name, [summary]] of Object.entries(COMMANDS)) program.command(name).summary(summary);
  return program;
}

/** Runs the command line and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  watchStdout();
  process.stderr.on("error", () => {});

  const program = createProgram();
  const name = args.find((arg, i) => Object.hasOwn(COMMANDS, arg) && args[i - 1] !== "--plugin");
  const command = program.commands.find((each) => each.name() === name) as RbfCommand | undefined;
  try {
    if (command) {
      const { define } = await COMMANDS[command.name()][1]();
      await define(command, args);
    }
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    return reportFailure(await (command?.explain?.(error) ?? error), command);
  }
}

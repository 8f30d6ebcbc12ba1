import { basename } from "node:path";
import { RbfError, type Model } from "@rbf/core";
import type { ReadOptions } from "@rbf/datasets/read";
import {
  figureKinds,
  htmlReport,
  modelFigure,
  suitableFigures,
  toSvg,
  type FigureKind,
  type SvgOptions,
} from "@rbf/plot";
import { addReadFlags } from "../files/data-file.js";
import { nameOf } from "../files/input.js";
import { readExamplesFor } from "../files/model-data.js";
import { readModel } from "../files/model-file.js";
import { addOutFlag, writeOutput } from "../files/output.js";
import { findInputs, readHeld } from "../mapping/axes.js";
import { choiceOption, type Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { share, wholeNumber } from "../program/values.js";
import { notify } from "../terminal/text.js";

interface PlotFlags extends ReadOptions, SvgOptions {
  readonly out?: string;
  readonly format?: "svg" | "html";
  readonly figure?: FigureKind;
  readonly inputs?: string[];
  readonly at?: string[];
  readonly target?: string;
  readonly interval?: number;
  readonly test?: string;
}

function formatOf({ format, out = "-", figure }: PlotFlags): string {
  const chosen =
    format ?? /\.(\w+)$/.exec(out)?.[1].toLowerCase().replace(/^htm$/, "html") ?? "svg";
  if (chosen !== "svg" && chosen !== "html") {
    throw new RbfError(
      "bad-option",
      `Plots are not written as .${chosen}. End --out in .svg or .html.`,
    );
  }
  if (chosen === "html" && figure) {
    throw new RbfError(
      "bad-option",
      "An HTML report has every figure. Leave --figure out, or write .svg.",
    );
  }
  return chosen;
}

async function draw(model: Model, title: string, path: string | undefined, flags: PlotFlags) {
  const format = formatOf(flags);
  const read = async (file?: string) =>
    file === undefined ? undefined : { rows: await readExamplesFor(model, file, flags) };
  const data = await read(path);
  const held = [...readHeld(model, flags.at)].map(
    ([{ name, type }, value]) => [name, type === "date" ? new Date(value) : value] as const,
  );
  const options = {
    inputs: flags.inputs && findInputs(model, flags.inputs).map(({ name }) => name),
    at: Object.fromEntries(held),
    target: flags.target,
    level: flags.interval,
    test: await read(flags.test),
  };
  if (format === "html") return htmlReport(model, data, { ...options, title });

  const kinds = suitableFigures(model, (data ?? options.test) !== undefined);
  const along = options.inputs?.length === 2 ? "map" : options.inputs && "slice";
  const kind = flags.figure ?? kinds.find((each) => each === along) ?? kinds[0];
  if (!flags.figure && kinds.length > 1) {
    notify(`Drew "${kind}". --figure also takes: ${kinds.filter((k) => k !== kind).join(", ")}.`);
  }
  return toSvg(modelFigure(kind, model, data, options), flags);
}

export const define: Definition = (command, args) => {
  command
    .description(
      "Draw one figure of a model as SVG, or all of them as a self-contained HTML report.",
    )
    .argument("<model>", "a file saved by rbf train")
    .argument("[file]", "a table of inputs and targets, whose rows and errors are drawn");
  addOutFlag(command, "a name that ends in .svg or .html (default: stdout)", { kind: "plot" });
  command
    .addOption(choiceOption("--figure <kind>", "by default the most telling", figureKinds))
    .option("--inputs <column...>", "the input of a slice, or the two of a map")
    .option("--at <name=value...>", "where to hold another input")
    .option("-t, --target <column>", "which of several targets to draw")
    .option("--interval <level>", "the level of the band around a fit (default: 0.9)", share)
    .option("--test <file>", "a table of rows that the model was not trained on")
    .addOption(choiceOption("--format <format>", "by default, as --out ends", ["svg", "html"]))
    .addOption(choiceOption("--theme <theme>", "an SVG's colors", ["light", "dark"]))
    .option("--width <pixels>", "an SVG's width", wholeNumber(200, 10_000))
    .option("--height <pixels>", "an SVG's height", wholeNumber(150, 10_000))
    .examples(
      "rbf plot model.json data.csv --out report.html",
      "rbf plot zinc.json meuse.csv --figure map --out zinc.svg",
      "rbf plot model.json --figure slice --inputs age --at cement=300 --out age.svg",
    );
  addReadFlags(command);
  command.action(async (modelPath: string, path: string | undefined, flags: PlotFlags) => {
    const model = await readModel(modelPath, await loadRegistry(args, []));
    await writeOutput(flags.out, [await draw(model, basename(nameOf(modelPath)), path, flags)]);
  });
};

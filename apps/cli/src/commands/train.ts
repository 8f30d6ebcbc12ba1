import type { Model, Table } from "@rbf/core";
import { DEFAULT_FOLDS, findColumn } from "@rbf/core/internal";
import { Option } from "commander";
import { addReadFlags, FILE_HELP } from "../files/data-file.js";
import { describeSaved, writeModel } from "../files/model-file.js";
import { addOutFlag, printSummary } from "../files/output.js";
import type { Definition } from "../program/command.js";
import { addTrainerFlags, type TrainerChoice } from "../program/trainer-flags.js";
import { wholeNumber } from "../program/values.js";
import { formatJson, formatSeconds, formatTable, notify } from "../terminal/text.js";
import { addColumnFlags, IN_ORDER_HELP } from "../training/columns.js";
import { fitFile, type FileFit, type FitFlags } from "../training/fit-file.js";
import { formatErrors, modelFacts, modelJson } from "../training/summary.js";
import {
  crossValidatedError,
  holdOutError,
  testRowsError,
  withCaveat,
} from "../training/unseen-error.js";

const MOST_CLASS_CODES = 30;
const NOT_SAVED = "add --out model.json to keep the model";

interface TrainFlags extends FitFlags {
  readonly json?: boolean;
}

/** A few whole numbers may be the codes of classes. */
function taskHint(model: Model, table: Table): string[][] {
  if (model.classes || model.targetNames.length > 1) return [];
  const seen = new Set<unknown>();
  for (const value of findColumn(table, model.targetNames[0]).values) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || seen.add(value).size > MOST_CLASS_CODES) return [];
  }
  if (2 * seen.size > table.rows) return [];
  const hint = `regression on ${seen.size} whole numbers; if they are classes, add --task classification`;
  return [["Task", hint]];
}

async function unseenError(
  { model, data, split }: FileFit,
  choice: TrainerChoice,
  { cv, inOrder }: TrainFlags,
) {
  if (data && split) return testRowsError(model, data, split);
  if (data && (cv || inOrder)) {
    const folds = typeof cv === "number" ? cv : DEFAULT_FOLDS;
    return crossValidatedError(choice, data, { folds, inOrder });
  }
  return model.report.heldOut ?? (data && cv !== false ? holdOutError(choice, data) : undefined);
}

async function run(path: string, flags: TrainFlags, choice: TrainerChoice, args: string[]) {
  const fit = await fitFile(path, flags, choice, args);
  const { model, table, seconds } = fit;
  notify(...model.report.repairs.map(({ message }) => message));
  // Saved first, so that stopping a long test loses nothing.
  const saved = flags.out ? await writeModel(flags.out, model) : null;
  const found = await unseenError(fit, choice, flags);
  const unseen = found && withCaveat(found, choice);

  if (flags.json) {
    if (!saved) notify(`Nothing was saved: ${NOT_SAVED}.`);
    const result = { ...modelJson(model), unseen: unseen ?? null, seconds, saved };
    return printSummary(formatJson(result), flags.out);
  }
  const facts = [
    ...modelFacts(model),
    ...(choice.options.task ? [] : taskHint(model, table)),
    ["Time", formatSeconds(seconds)],
  ];
  const ending = saved ? `Saved ${describeSaved(saved)}.` : `NOT SAVED: ${NOT_SAVED}.`;
  printSummary(`${formatTable(facts, 2)}${formatErrors(model, unseen)}\n${ending}\n`, flags.out);
}

export const define: Definition = async (command, args) => {
  command
    .description("Fit a model to all rows of a table, and estimate its error on unseen rows.")
    .argument("<file>", FILE_HELP);
  addColumnFlags(command);
  addOutFlag(command, "where to save the model; without it nothing is saved", { kind: "model" });
  command
    .option("--cv [folds]", `test by cross-validation (${DEFAULT_FOLDS} folds)`, wholeNumber(2))
    .option("--in-order", IN_ORDER_HELP)
    .option("--no-cv", "never fit a second time to estimate the error")
    .addOption(
      new Option(
        "--hold-out",
        "keep a fifth of the rows out of the model, and test on them",
      ).conflicts(["cv", "inOrder", "stream"]),
    )
    .option("--stream", "read the file in batches (default: if it is too large to hold)")
    .option("--no-stream", "hold the whole file, however large")
    .option("--json", "print the summary as JSON")
    .examples(
      "rbf train concrete.csv --out model.json",
      "rbf train energy.csv --target heating cooling --ignore id --cv --out model.json",
      "rbf train heights.csv --trainer exact --kernel cubic --out surface.json",
      "rbf train --trainer kmeans --help",
    );
  addReadFlags(command);
  const chooseTrainer = await addTrainerFlags(command, args);
  command.action(async (path: string, flags: TrainFlags) =>
    run(path, flags, await chooseTrainer(), args),
  );
};

import {
  describeUnits,
  errorOf,
  evaluate,
  isRbfError,
  RbfError,
  type Model,
  type Table,
} from "@rbf/core";
import { counted } from "@rbf/core/internal";
import type { ReadOptions } from "@rbf/datasets/read";
import { formatNames } from "@rbf/jobs";
import { addReadFlags } from "../files/data-file.js";
import { readExamplesFor } from "../files/model-data.js";
import { describeSaved, readModel, writeModel } from "../files/model-file.js";
import { addOutFlag, printSummary } from "../files/output.js";
import type { Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { wholeNumber } from "../program/values.js";
import { formatModel, formatUnits } from "../terminal/model-details.js";
import { withProgress } from "../terminal/progress.js";
import { formatJson, formatNumber, formatShare, formatTable, notify } from "../terminal/text.js";
import { modelJson } from "../training/summary.js";

interface InspectFlags extends ReadOptions {
  readonly showUnits?: boolean;
  readonly prune?: boolean;
  readonly units?: number;
  readonly out?: string;
  readonly json?: boolean;
}

/** A part of the result, as JSON fields and as text. */
interface Section {
  readonly fields: object;
  readonly text: string;
}

const FATES = {
  "moved-out": "moved out of the data",
  shrank: "shrank to a point",
  decayed: "weight decayed",
  merged: "merged with another",
};

async function redundantUnits(model: Model, table: Table): Promise<Section[]> {
  const { findRedundantUnits } = await import("@rbf/train-growing");
  try {
    const redundant = findRedundantUnits(model, { rows: table });
    const rows = Object.entries(FATES).flatMap(([fate, words]) => {
      const units = redundant
        .filter((each) => each.fate === fate)
        .map(({ unit, partner }) => `${unit}${partner === undefined ? "" : ` (with ${partner})`}`);
      return units.length > 0 ? [[`  ${words}`, formatNames(units)]] : [];
    });
    const text = `Redundant units: ${redundant.length || "none"}\n${formatTable(rows, 2)}`;
    return [{ fields: { redundant }, text }];
  } catch (error) {
    if (!isRbfError(error) || error.code !== "unsupported") throw error;
    notify(error.message);
    return [];
  }
}

async function prune(model: Model, table: Table, out: string, units?: number): Promise<Section> {
  const { pruneModel } = await import("@rbf/train-growing");
  const data = { rows: table };
  const pruned = await withProgress("Pruning", (onProgress) =>
    pruneModel(model, data, { units, onProgress }),
  );
  const saved = await writeModel(out, pruned);
  const [before, after] = [model, pruned].map((each) => ({
    units: each.report.units,
    error: errorOf(evaluate(each, data)),
  }));
  const [measure, format] = model.classes ? ["Wrong", formatShare] : ["RMSE", formatNumber];
  const text =
    `Pruned ${counted(before.units, "unit")} to ${after.units}. ` +
    `${measure} on these rows: ${format(before.error)} before, ${format(after.error)} after.\n` +
    `Saved ${describeSaved(saved)}.\n`;
  return { fields: { pruning: { before, after, saved } }, text };
}

function checkFlags(path: string | undefined, { prune, out, units }: InspectFlags): void {
  if (prune && (path === undefined || out === undefined)) {
    const message =
      "--prune needs the training data and --out: rbf inspect MODEL FILE --prune --out small.json.";
    throw new RbfError("bad-option", message);
  }
  if (!prune && (out ?? units) !== undefined) {
    throw new RbfError("bad-option", "--out and --units are for pruning. Add --prune.");
  }
}

export const define: Definition = (command, args) => {
  command
    .description("Describe a model and its training. Given its data, find its redundant units.")
    .argument("<model>", "a file saved by rbf train")
    .argument("[file]", "the table that the model was trained on")
    .option("--show-units", "list each unit's center, widths and weights")
    .option("--prune", "take out the units that the data does not need, and fit the rest again")
    .option("--units <n>", "the most units to keep when pruning", wholeNumber(1));
  addOutFlag(command, "where to save the pruned model", { kind: "model" });
  command
    .option("--json", "print it all as JSON")
    .examples("rbf inspect model.json", "rbf inspect model.json data.csv --prune --out small.json");
  addReadFlags(command);
  command.action(async (modelPath: string, path: string | undefined, flags: InspectFlags) => {
    checkFlags(path, flags);
    const model = await readModel(modelPath, await loadRegistry(args, []));
    const { columns, ranges, report } = model.definition;
    const unseen = model.report.heldOut ?? null;
    const fields = { ...modelJson(model), unseen, columns, ranges, history: report.history };
    const sections: Section[] = [{ fields, text: formatModel(model) }];
    if (flags.showUnits) {
      sections.push({ fields: { hiddenUnits: describeUnits(model) }, text: formatUnits(model) });
    }
    if (path !== undefined) {
      const table = await readExamplesFor(model, path, flags);
      sections.push(...(await redundantUnits(model, table)));
      if (flags.prune) sections.push(await prune(model, table, flags.out!, flags.units));
    }
    printSummary(
      flags.json
        ? formatJson(Object.assign({}, ...sections.map((section) => section.fields)))
        : sections.map((section) => section.text).join("\n"),
      flags.out,
    );
  });
};

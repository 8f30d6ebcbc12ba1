// Reading the files that users open, and writing those that they download.
import { isRbfError, type Model } from "@rbf/core";
import { labelKey } from "@rbf/core/internal";
import { readTable, type ReadOptions } from "@rbf/datasets/read";
import type { ExportFormat } from "@rbf/export";
import { resolveNames } from "@rbf/jobs";
import { readExamples, readQueries } from "@rbf/jobs/files";
import { toSvg } from "@rbf/plot";
import type { DataChoice, Moment, Source, Study } from "../protocol.js";
import { bytesOf, dataFile } from "./data-file.js";
import { modelOf, momentOf } from "./moment.js";

export { predictions } from "./predictions.js";
export { trainingRowsCsv } from "./training-rows.js";
export { toSvg };

export async function read(file: Blob, options: ReadOptions): Promise<Source> {
  const { table, layout, notices } = await readTable(await bytesOf(file), options);
  // A misspelled name is an error, as it is in the command that the page writes.
  resolveNames(table, options.text ?? []);
  return { table, reading: { layout, notices } };
}

/** Whether the data has what the model predicts. It throws if the model cannot read the data. */
async function hasTargets(model: Model, data: DataChoice): Promise<boolean> {
  const { bytes, options } = await dataFile(data);
  let keys: string[] = [];
  for await (const { header } of readQueries(model, bytes, options)) {
    keys = header.map(labelKey);
    break;
  }
  return model.targetNames.every((name) => keys.includes(labelKey(name)));
}

/** A saved model, scored on the data as by `rbf evaluate`. If it cannot be, `remark` says why. */
export async function openModel(
  file: Blob,
  data?: DataChoice,
): Promise<{ moment: Moment; study?: Study; notices?: string[]; remark?: string }> {
  const model = modelOf(await bytesOf(file));
  const momentOn = (study?: Study) => momentOf(model, study, { step: 0 }, 0, true);
  if (!data) return { moment: momentOn() };
  try {
    const { bytes, options, notices } = await dataFile(data);
    const study = { training: await readExamples(model, bytes, options), target: [], ignore: [] };
    return { moment: momentOn(study), study, notices };
  } catch (error) {
    if (!isRbfError(error)) throw error;
    const canOnlyPredict = !(await hasTargets(model, data).catch(() => true));
    const remark = canOnlyPredict
      ? `This table has no ${model.targetNames.join(" and ")} to score it on. Download Predictions to apply it.`
      : `It cannot be scored on this data. ${error.message}`;
    return { moment: momentOn(), remark };
  }
}

export async function exportedCode(moment: Moment, format: ExportFormat, includeRows: boolean) {
  const { exportModel } = await import("@rbf/export");
  return exportModel(modelOf(moment.model), { format, includeRows });
}

export function modelJson(moment: Moment): string {
  return JSON.stringify(modelOf(moment.model));
}

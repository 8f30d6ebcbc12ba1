// Reading the files that users open, and writing those that they download.
import { isRbfError } from "@rbf/core";
import { doubtAboutTarget } from "@rbf/core/fitting";
import { readTable, tableToCsv, type ReadOptions } from "@rbf/datasets/read";
import type { ExportFormat } from "@rbf/export";
import { toSvg } from "@rbf/plot";
import type { Fault, Moment, Study } from "../protocol.js";
import { modelOf, momentOf } from "./moment.js";

export { predictions } from "./predictions.js";
export { tableToCsv, toSvg };

export async function read(file: Blob, options: ReadOptions) {
  const { table, layout, notices } = await readTable(await file.arrayBuffer(), options);
  const likeliest = table.columns.findLast((column) => !doubtAboutTarget(column));
  return { table, target: [(likeliest ?? table.columns.at(-1)!).name], layout, notices };
}

/** A saved model, scored on the study if it can be. If not, `mismatch` says why. */
export async function openModel(
  file: Blob,
  study?: Study,
): Promise<{ moment: Moment; mismatch?: Fault }> {
  const model = modelOf(new Uint8Array(await file.arrayBuffer()));
  try {
    return { moment: momentOf(model, study, { step: 0 }, 0, true) };
  } catch (error) {
    if (!isRbfError(error)) throw error;
    return {
      moment: momentOf(model, undefined, { step: 0 }, 0, true),
      mismatch: { message: error.message },
    };
  }
}

export async function exportedCode(moment: Moment, format: ExportFormat) {
  const { exportModel } = await import("@rbf/export");
  return exportModel(modelOf(moment.model), { format });
}

export function modelJson(moment: Moment): string {
  return JSON.stringify(modelOf(moment.model));
}

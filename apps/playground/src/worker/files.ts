// Reading the files that users open, and writing those that they download.
import { isRbfError, type Column, type Table } from "@rbf/core";
import { columnOf, doubtAboutTarget } from "@rbf/core/fitting";
import { readTable, tableToCsv, type ReadOptions } from "@rbf/datasets/read";
import type { ExportFormat } from "@rbf/export";
import { toSvg } from "@rbf/plot";
import type { Fault, Moment, Study } from "../protocol.js";
import { modelOf, momentOf } from "./moment.js";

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
  const model = modelOf({ model: new Uint8Array(await file.arrayBuffer()) });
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
  return exportModel(modelOf(moment), { format });
}

export function modelJson(moment: Moment): string {
  return JSON.stringify(modelOf(moment));
}

/** The table's columns, then a prediction for each target. */
export function predictionsCsv(moment: Moment, table: Table): string {
  const model = modelOf(moment);
  const outputs = model.classes ? undefined : model.outputs(table);
  const predicted = model.targetNames.map((target, o): Column => {
    const name = `predicted_${target}`;
    if (outputs) return { name, type: "number", values: columnOf(outputs, o) };
    return { name, type: "text", values: Array.from(model.predict(table) as string[], String) };
  });
  return tableToCsv({ ...table, columns: [...table.columns, ...predicted] });
}

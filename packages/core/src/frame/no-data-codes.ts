// Empties the cells that hold a no-data code, and marks their columns so that the model remembers it.
import { counted } from "../base/errors.js";
import { mapColumns } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import type { CheckedData } from "../data/checked-data.js";
import { findColumn } from "../table/lookup.js";
import { findNoDataCodes, mayHoldCodes } from "../table/no-data.js";
import { withoutMissingCodes } from "../table/notation.js";

/** `classifies` says that numbers in the target are labels, which may be any. */
export function withoutNoDataCodes(
  data: CheckedData,
  classifies: boolean,
): { data: CheckedData; repairs: Repair[] } {
  const repairs: Repair[] = [];
  const codesIn = (values: Float64Array, column: string, isTarget: boolean) => {
    if (isTarget && classifies) return [];
    return findNoDataCodes(values).flatMap((code) => {
      const count = values.filter((value) => value === code).length;
      // In most rows of an input, a 999 says something, such as "never", that a mean would hide.
      if (!isTarget && code > 0 && 2 * count > values.length) return [];
      const message = `Took ${code} in ${counted(count, "cell")} of "${column}" for a no-data code, since it lies far from the other values. If it is real, use option "keepCodes".`;
      repairs.push({ kind: "no-data-code", count, column, message });
      return String(code);
    });
  };

  if (!("table" in data)) {
    const { x, targets, inputNames, targetNames } = data;
    const numbers = Array.isArray(targets) ? [x] : [x, targets];
    if (!numbers.some((matrix) => mayHoldCodes(matrix.data))) return { data, repairs };
    const missing = {
      inputs: mapColumns(x, (values, j) => codesIn(values, inputNames[j], false)),
      targets: Array.isArray(targets)
        ? []
        : mapColumns(targets, (values, j) => codesIn(values, targetNames[j], true)),
    };
    return { data: repairs.length > 0 ? { ...data, missing } : data, repairs };
  }
  const { table } = data;
  if (table.rows === 0) return { data, repairs };
  const [targets, inputs, ignored] = [data.target, data.inputs, data.ignore].map((names) =>
    names?.map((name) => findColumn(table, name)),
  );
  const columns = table.columns.map((column) => {
    const isTarget = targets!.includes(column);
    const isInput = (inputs?.includes(column) ?? true) && !ignored?.includes(column);
    if (column.type !== "number" || !(isTarget || isInput)) return column;
    const codes = codesIn(column.values, column.name, isTarget);
    if (codes.length === 0) return column;
    const values = withoutMissingCodes(column.values, codes);
    return { ...column, values, missing: [...(column.missing ?? []), ...codes] };
  });
  return { data: { ...data, table: { ...table, columns } }, repairs };
}

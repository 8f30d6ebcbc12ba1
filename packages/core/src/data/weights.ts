import { counted, RbfError } from "../base/errors.js";
import { readRows } from "../table/rows.js";

export function requireOnePerRow(rows: number, count: number, noun: string): void {
  if (count === rows) return;
  const message = `There ${rows === 1 ? "is" : "are"} ${counted(rows, "row")} but ${counted(count, noun)}. Give one ${noun} for each row.`;
  throw new RbfError("bad-shape", message);
}

export function readWeights(given: ArrayLike<number>, rows: number): Float64Array {
  const { data } = readRows(given, "weight");
  requireOnePerRow(rows, data.length, "weight");
  const negative = data.findIndex((weight) => weight < 0);
  if (negative >= 0) {
    throw new RbfError(
      "bad-data",
      `The weight in row ${negative} is ${data[negative]}. Give weights of 0 or more.`,
    );
  }
  return data;
}

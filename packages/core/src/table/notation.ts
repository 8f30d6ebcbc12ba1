import { labelKey } from "./categories.js";
import { plainSpelling } from "./cells.js";
import type { Column, ColumnMemory, Notation, Table } from "./table.js";

/** The notation alone, with only the fields that it has. */
export function notationOf({ unit, missing, decimal, dateOrder }: Notation): Notation {
  return {
    ...(unit && { unit }),
    ...(missing?.length && { missing }),
    ...(decimal && { decimal }),
    ...(dateOrder && { dateOrder }),
  };
}

/** Gives what a model should remember of each of the table's columns. */
export function columnMemories({ columns }: Table): (column: Column) => ColumnMemory {
  const uses = new Map<string, number>();
  for (const key of columns.map(({ name }) => labelKey(name))) {
    uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  return (column) => ({
    ...notationOf(column),
    ...(uses.get(labelKey(column.name))! > 1 && { exactName: true }),
  });
}

/** Numbers with NaN for each that is a missing code. */
export function withoutMissingCodes(
  values: Float64Array,
  missing: readonly string[] = [],
): Float64Array {
  // A file of 32-bit floats holds -999.9 as -999.9000244140625. Whole numbers may be exact.
  const stored = (code: number) => (Number.isSafeInteger(code) ? code : [code, Math.fround(code)]);
  const codes = missing
    .map(plainSpelling.number)
    .flatMap(stored)
    .filter((code) => values.includes(code));
  return codes.length === 0 ? values : values.map((value) => (codes.includes(value) ? NaN : value));
}

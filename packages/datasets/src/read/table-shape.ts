import { isBlank, mostCommon, originalText, type Row } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";
import { couldBeUnit, isUnitCell } from "./units-line.js";

/** How much of the data tells the columns of values from those of words. */
const SAMPLE = { rows: 40, columns: 200 };

/** Tests of a row against rows that are surely data. `missing` are the codes for an empty cell. */
export function tableShape(body: readonly Row[], missing: readonly string[]) {
  const [width = 0] = mostCommon(body.map((row) => row.length));
  const [filled = 0] = mostCommon(body.map((row) => countFilled(row)));
  const recent = body.slice(-SAMPLE.rows);
  const step = Math.ceil(filled / SAMPLE.columns) || 1;
  const columns = Array.from({ length: width }, (_, j) => j);
  const valueColumns = columns
    .filter((j) => j % step === 0 || j === width - 1)
    .filter((j) => {
      const values = recent.filter((row) => isValue(row[j])).length;
      return values > 0 && values >= recent.filter((row) => isWord(row[j])).length;
    });
  // A cell such as "1.2x" is a mistyped number rather than a name.
  const hasNames = (row: Row) =>
    valueColumns.some((j) => isWord(row[j]) && !/^\s*[-+.]?\d/.test(String(row[j]))) ||
    !row.some(isValue);
  // The first name is missing above R's and pandas' row names.
  const spans = (row: Row) =>
    countFilled(row) > filled / 2 || (filled === 2 && row.length === 2 && isBlank(row[0]));
  const withValues = body.filter((row) => row.some(isValue));
  /** Whether the row has a word that some row of data has in the same column. */
  const hasLabel = (row: Row) =>
    row.some(
      (cell, j) => isWord(cell) && withValues.some((other) => other !== row && other[j] === cell),
    );
  return {
    width,
    hasValues: valueColumns.length > 0,
    spans,
    isData: (row: Row) => spans(row) && !hasNames(row),
    isNote: (row: Row) => !spans(row) && hasNames(row),
    couldBeNames: (row: Row) => spans(row) && row.some(isWord),
    isUnits(row: Row) {
      if (row.some(isValue) || hasLabel(row)) return false;
      const words = valueColumns.filter((j) => couldBeUnit(row[j], missing)).length;
      if (words === 0) return row.every((cell) => /^[-=\s]*$/.test(originalText(cell)));
      return words > 1 || row.every(isUnitCell);
    },
    distance: (row: Row) => Math.abs(row.length - width),
  };
}

export type TableShape = ReturnType<typeof tableShape>;

export const countFilled = (row: Row) => row.filter((cell) => !isBlank(cell)).length;

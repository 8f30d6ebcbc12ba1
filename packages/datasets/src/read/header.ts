import { RbfError, type KnownColumn } from "@rbf/core";
import { labelKey, nameWithoutUnit } from "@rbf/core/internal";
import { isBlank, isComment, originalText } from "./block.js";
import type { Block, Row } from "./block.js";
import { isValue } from "./cell-kind.js";
import type { ReadOptions } from "./options.js";
import { countFilled, tableShape, type TableShape } from "./table-shape.js";
import { holdsKnownUnits, isRule, isUnitCell } from "./units-line.js";

/** The header is looked for among this many rows, whose later half is taken to be data. */
const SAMPLE_ROWS = 200;
const MOST_UNIT_LINES = 2;

/** Where a table begins. */
export interface Header {
  /** The names as the file has them, if it has any. */
  readonly cells?: readonly string[];
  readonly line?: number;
  /** The line of units under the names, if there is one. */
  readonly units?: Row;
  /** The index in the block of the first row of data. */
  readonly start: number;
}

/** Finds the column names among titles, notes and units, or takes them from the given line. */
export function findHeader({ rows, lines }: Block, options: ReadOptions): Header {
  const { header: givenLine, columns = [], missing = [] } = options;
  const sample: number[] = [];
  for (let i = 0; i < rows.length && sample.length < SAMPLE_ROWS; i++) {
    const isBelow = lines[i] > (givenLine ?? 0);
    if (isBelow && !isComment(rows[i]) && !rows[i].every(isBlank)) sample.push(i);
  }
  const shape = tableShape(
    sample.slice(sample.length >> 1).map((i) => rows[i]),
    missing.map(String),
  );
  const knownIn = knownColumnFinder(columns);
  const headerAt = (index: number, cells = rows[index].map(originalText)): Header => {
    const below = sample.filter((i) => i > index).slice(0, MOST_UNIT_LINES);
    const known = knownIn(cells);
    const end = below.findIndex((i, k) => {
      if (isRule(rows[i])) return false;
      // Under a line of units, a logger may add one such as "Avg,Max".
      const isFirst = k === 0 || isRule(rows[below[0]]);
      return !(columns.length > 0 && isFirst
        ? holdsKnownUnits(rows[i], known)
        : shape.isUnits(rows[i]));
    });
    const skipped = end < 0 ? below : below.slice(0, end);
    const units = skipped.map((i) => rows[i]).find((row) => !isRule(row));
    return { cells, line: lines[index], units, start: (skipped.at(-1) ?? index) + 1 };
  };
  if (givenLine) {
    const index = lines.indexOf(givenLine);
    if (index >= 0) return headerAt(index);
    const message = `Line ${givenLine} holds no column names. Give the header's line, or 0 for none.`;
    throw new RbfError("bad-option", message, { option: "header" });
  }
  if (givenLine === 0 || sample.length === 0) return { start: sample[0] ?? rows.length };
  const counts = sample.map((i) => {
    const row = rows[i];
    if (!shape.spans(row) || shape.distance(row) > 1) return 0;
    const count = new Set(knownIn(row).filter(Boolean)).size;
    // In a row of data, one label may happen to be a column's name.
    return count === 1 && row.some(isValue) ? 0 : count;
  });
  const mostKnown = Math.max(...counts);
  if (mostKnown > 0) return headerAt(sample[counts.indexOf(mostKnown)]);
  if (!shape.hasValues) return headerAt(sample.find((i) => shape.spans(rows[i])) ?? sample[0]);

  // Settings such as "Run,7" pass for data, but they are narrower than the names below them.
  const widest = Math.max(...sample.map((i) => countFilled(rows[i])));
  const firstFull = sample.find((i) => countFilled(rows[i]) === widest)!;
  const from = rows[firstFull].some(isValue) ? 0 : firstFull;
  const firstData = sample.find((i) => i >= from && shape.isData(rows[i])) ?? rows.length;
  const candidates = sample.filter((i) => i < firstData && shape.couldBeNames(rows[i]));
  if (candidates.length > 0) return headerAt(bestNames(candidates, rows, lines, shape));

  const mayBeData = (row: Row) =>
    !shape.isNote(row) || (columns.length > 0 && shape.distance(row) === 0);
  const start = sample.find((i) => mayBeData(rows[i])) ?? sample[0];
  const next = sample.find((i) => i > start);
  if (next && isNumbered(rows[start]) && !isNumbered(rows[next])) return headerAt(start);
  const above = start - 1;
  const names = above >= 0 && isComment(rows[above]) ? uncomment(rows[above], shape.width) : [];
  return names.length === shape.width ? headerAt(above, names) : { start };
}

/** Gives the known column that each of a row's cells would name, if the row were the header. */
function knownColumnFinder(columns: readonly KnownColumn[]) {
  const keyOf = (name: string) => labelKey(nameWithoutUnit(name));
  const byName = new Map(columns.map((column) => [column.name, column]));
  const byKey = new Map(columns.map((column) => [keyOf(column.name), column]));
  const find = (name: string) => byName.get(name) ?? byKey.get(keyOf(name));
  return (row: Row) => (columns.length > 0 ? row.map((cell) => find(originalText(cell))) : []);
}

/** Of several rows of words above the data, the one with the most different names. */
function bestNames(
  candidates: number[],
  rows: readonly Row[],
  lines: readonly number[],
  shape: TableShape,
): number {
  // Missing or extra cells count against a row, and so, less, do values and "Setting:" cells.
  const score = (row: Row) =>
    new Set(row.filter((cell) => !isBlank(cell))).size -
    2 * shape.distance(row) -
    (row.filter(isValue).length + row.filter((cell) => /^ \S|:$/.test(String(cell))).length) / 4;
  const named = candidates.filter((i, k) => k === 0 || !rows[i].every(isUnitCell));
  const top = Math.max(...named.map((i) => score(rows[i])));
  const best = named.filter((i) => score(rows[i]) === top);
  const [before, last] = [best.at(-2), best.at(-1)!];
  if (before === undefined || lines[last] - lines[before] > 1) return last;
  const message =
    `The column names could be on line ${lines[before]} or line ${lines[last]}. ` +
    "Say which line is the header.";
  throw new RbfError("ambiguous", message, { option: "header" });
}

/** Names such as 0, 1, 2, or years or wavelengths, rise in even steps. */
function isNumbered(row: Row): boolean {
  const numbers = row.filter(isValue).map(Number);
  const step = numbers[1] - numbers[0];
  // Rows of data such as 1,2,3 or 10,20,30,40 are too common to take for names.
  const enough = numbers[0] === 0 && step === 1 ? 3 : numbers[0] >= 100 ? 4 : Infinity;
  const isWhole = row.filter(isValue).every((cell) => /^\d+$/.test(String(cell)));
  const isEven = numbers.every((number, j) => number === numbers[0] + j * step);
  return numbers.length >= enough && step > 0 && isWhole && isEven;
}

/** The names in a header written as a comment, as NumPy and gnuplot have it. */
function uncomment(row: Row, width: number): string[] {
  const [first, ...others] = row.map(originalText);
  const name = first.replace(/^\s*(#+|\/\/|%+)\s*/, "");
  if (name === "" && others.length === width) return others;
  return [name === "" || name.startsWith("of ") ? first : name, ...others];
}

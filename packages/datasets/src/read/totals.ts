// Totals, subtotals and averages among a table's rows. A label such as "Total loss" or "Average"
// may be data too, so a row is dropped only if its numbers follow from the rows above it.
import { withoutUnit, type Cell } from "@rbf/core/internal";
import { isBlank, originalText, type Row } from "./block.js";
import { isValue } from "./cell-kind.js";
import { evidentUnit, readNumber } from "./numbers.js";

const SUM_WORDS =
  "total totals totale totaal subtotal subtotals sub-total sum summe zwischensumme gesamt insgesamt ergebnis gesamtergebnis".split(
    " ",
  );
const MEAN_WORDS = ["average", "avg", "mean"];
const WORDS = [...SUM_WORDS, ...MEAN_WORDS];
const WORD = `(?:${WORDS.join("|")})`;
const SUMMARY = new RegExp(`^\\s*${WORD}(?:[\\s:]|$)|\\s${WORD}[\\s:]*$`, "i");
const BARE_SUMMARY = new RegExp(`^\\s*(?:grand )?${WORD}[\\s:]*$`, "i");
const MEAN = new RegExp(`\\s*\\b(?:${MEAN_WORDS.join("|")})\\b[\\s:]*`, "i");

/** By character code, whether a label may have that character at the given end. */
function charactersAt(end: 0 | -1): boolean[] {
  const characters = `${WORDS.map((word) => word.at(end)).join("")} :`;
  return Array.from({ length: 128 }, (_, code) =>
    characters.includes(String.fromCharCode(code).toLowerCase()),
  );
}
const [STARTS, ENDS] = [charactersAt(0), charactersAt(-1)];

/** A report's labels stand at its left, and looking further would slow down every wide file. */
const LABEL_COLUMNS = 4;
/** A total of rounded numbers may be off by this share. */
const TOLERANCE = 1e-3;
/** So many labels that fail to add up show a column of prose, which is not worth summing for. */
const MOST_MISSES = 100;
/** How many subtotals a larger total may span, as a quarter's spans 92 days'. */
const MOST_GROUPS_BACK = 100;
/** Fewer rows add up by chance too often: 3 follows 1 and 2. */
const FEWEST_SUMMED = 3;
/** No ordinary value exceeds the sum of this many others. */
const MANY_ROWS = 12;
/** The decimal mark is not yet known, so everything is summed under each. */
const MARKS = [".", ","] as const;

/** The rows so far, summed by mark and column. */
interface Sums {
  rows: number;
  readonly totals: number[][];
  /** How many of the terms were above 0, and below. */
  readonly positive: number[];
  readonly negative: number[];
}

function amount(cell: Cell, mark: (typeof MARKS)[number]): number {
  if (typeof cell === "number") return cell;
  const text = originalText(cell).trim();
  if (!/\d/.test(text)) return NaN;
  return readNumber(withoutUnit(text, evidentUnit(text)), mark);
}

function noSums(width: number): Sums {
  const zeros = () => new Array<number>(width).fill(0);
  return { rows: 0, totals: MARKS.map(zeros), positive: zeros(), negative: zeros() };
}

function addRow(sums: Sums, row: Row): void {
  sums.rows++;
  for (let j = 0; j < sums.positive.length; j++) {
    const terms = MARKS.map((mark) => amount(row[j], mark) || 0);
    terms.forEach((term, k) => (sums.totals[k][j] += term));
    if (terms.some((term) => term > 0)) sums.positive[j]++;
    if (terms.some((term) => term < 0)) sums.negative[j]++;
  }
}

/** Each of a row's numbers but 0, beside the sum of its column from `start` to `end`, for each mark. */
function compare(row: Row, start: Sums, end: Sums) {
  return MARKS.map((mark, k) =>
    end.positive.flatMap((_, j) => {
      const stated = amount(row[j], mark);
      const positive = end.positive[j] - start.positive[j];
      const negative = end.negative[j] - start.negative[j];
      const sum = end.totals[k][j] - start.totals[k][j];
      return stated
        ? { stated, sum, terms: positive + negative, isMixed: positive * negative > 0 }
        : [];
    }),
  );
}

const isNear = (value: number, wanted: number, tolerance = TOLERANCE) =>
  Math.abs(value - wanted) <= tolerance * Math.abs(wanted);

/** The column of a label such as "Total" or "North Total", or -1. */
export function summaryColumn(row: Row): number {
  for (let j = 0; j < row.length && j < LABEL_COLUMNS; j++) {
    const cell = row[j];
    if (typeof cell !== "string" || cell.length < 3) continue;
    // Most cells have no such word's first letter at their start, nor its last at their end.
    const mayBe = STARTS[cell.charCodeAt(0)] || ENDS[cell.charCodeAt(cell.length - 1)];
    if (mayBe && SUMMARY.test(cell)) return j;
  }
  return -1;
}

/** A spreadsheet's AutoSum leaves sums under some columns, and nothing under the others. */
export function isUnlabeledTotal(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  const hasGap = row.some((cell, j) => isBlank(cell) && !isBlank(rows[index - 1][j]));
  if (!hasGap || !row.every((cell) => isBlank(cell) || isValue(cell))) return false;
  const filled = row.flatMap((cell, j) => (isBlank(cell) ? [] : j));
  const pick = (from: Row) => filled.map((j) => from[j]);
  const sums = noSums(filled.length);
  for (let i = 0; i < index; i++) addRow(sums, pick(rows[i]));
  // With no label to go by, the sums must be exact, and of one sign so that chance is ruled out.
  return compare(pick(row), noSums(filled.length), sums).some(
    (cells) =>
      cells.length === filled.length &&
      cells.every(
        ({ stated, sum, terms, isMixed }) =>
          terms > FEWEST_SUMMED && !isMixed && isNear(stated, sum, 1e-6),
      ),
  );
}

/** Follows a table from block to block. Rows are summed only once a label calls for it. */
export class TotalFinder {
  readonly #width: number;
  /** Labels that are data, since a model knows them or they once failed to add up. */
  readonly #dataLabels: Set<Cell>;
  #sums: Sums;
  /** The sums where a group of rows may have begun: at the top, and after each recent total. */
  readonly #starts: Sums[];
  /** How many of the present block's rows are in the sums. */
  #summed = 0;
  #lacksEarlierRows = false;
  #misses = 0;

  constructor(width: number, knownLabels: readonly string[]) {
    this.#width = width;
    this.#dataLabels = new Set(knownLabels);
    this.#sums = noSums(width);
    this.#starts = [noSums(width)];
  }

  /** The first `count` of `above` are the block's rows of data so far. */
  isTotal(row: Row, above: readonly Row[], count: number): boolean {
    const column = this.#width > 1 && this.#misses < MOST_MISSES ? summaryColumn(row) : -1;
    if (column < 0 || this.#dataLabels.has(row[column])) return false;
    const label = row[column] as string;
    this.#catchUp(above, count);
    const numbers = row.with(column, null);
    const isAmongValues = BARE_SUMMARY.test(label) && count > 0 && isValue(above[0][column]);
    const isTotal =
      isAmongValues ||
      (MEAN.test(label)
        ? this.#isMean(numbers, label, above[count - 1]?.[column])
        : this.#isSum(numbers, label));
    if (!isTotal) {
      this.#dataLabels.add(label);
      this.#misses++;
    } else if (this.#starts.push(structuredClone(this.#sums)) > MOST_GROUPS_BACK) {
      this.#starts.splice(1, 1);
    }
    return isTotal;
  }

  endBlock(rows: readonly Row[]): void {
    if (this.#starts.length > 1) this.#catchUp(rows, rows.length);
    else if (rows.length > 0) [this.#sums, this.#lacksEarlierRows] = [noSums(this.#width), true];
    this.#summed = 0;
  }

  #catchUp(rows: readonly Row[], count: number): void {
    while (this.#summed < count) addRow(this.#sums, rows[this.#summed++]);
  }

  /** The row's numbers beside the sums of each group that could end here. */
  #groups(row: Row) {
    return this.#starts.flatMap((start, k) =>
      compare(row, start, this.#sums).map((cells) => ({
        cells,
        rows: this.#sums.rows - start.rows,
        isCutOff: k === 0 && this.#lacksEarlierRows,
      })),
    );
  }

  #isSum(row: Row, label: string): boolean {
    return this.#groups(row).some(({ cells, rows, isCutOff }) => {
      const met = cells.filter(
        ({ stated, sum, terms, isMixed }) =>
          isNear(stated, sum) || (isCutOff && terms > MANY_ROWS && !isMixed && stated / sum > 1),
      );
      if (met.length > 0 && met.length === cells.length) return true;
      // The other cells may hold a year, or averages.
      const enough = BARE_SUMMARY.test(label) ? 1 : Math.max(1, cells.length / 2);
      return rows >= FEWEST_SUMMED && met.filter(({ terms }) => terms > 1).length >= enough;
    });
  }

  /** Many a row is near the mean, so the label must name the group above, or the table have totals. */
  #isMean(row: Row, label: string, labelAbove: Cell): boolean {
    if (this.#starts.length === 1 && label.replace(MEAN, "") !== labelAbove) return false;
    return this.#groups(row).some(
      ({ cells, rows }) =>
        cells.length > 0 && cells.every(({ stated, sum }) => isNear(stated * rows, sum)),
    );
  }
}

import { RbfError, type Column } from "@rbf/core";
import { cellText, cellValue, columnType, labelKey, readCells } from "@rbf/core/fitting";
import type { Cell, Spelling } from "@rbf/core/fitting";
import { originalText, type Row } from "./block.js";
import { weighDateOrders, weighDecimalMarks } from "./conventions.js";
import { readDate } from "./dates.js";
import type { Naming } from "./names.js";
import { commonUnit, readNumber, readPlainNumber, withoutUnit } from "./numbers.js";
import type { DateOrder, DecimalMark, ReadOptions } from "./options.js";

const UNIT_SAMPLE = 100;

/** What is known of a column. Each fact is settled by the first batch that shows it. */
interface ColumnState {
  readonly name: string;
  readonly index: number;
  type?: Column["type"];
  /** Null once the column is known to have none. */
  unit?: string | null;
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
}

/** Turns batch after batch of rows into typed columns. */
export function createColumnReader(kept: Naming["kept"], options: ReadOptions, delimiter?: string) {
  const { decimal, dateOrder } = options;
  const typeOf = knownTypes(options);
  const states = kept.map((column): ColumnState => ({
    ...column,
    type: typeOf(column.name),
    decimal,
    dateOrder,
  }));
  const missingTexts = new Set(options.missing?.map((code) => String(code).trim()));
  const missingNumbers = new Set(
    [...missingTexts].map((code) => readNumber(code, code.includes(".") ? "." : ",")),
  );

  /** The way that all the other columns agree on. */
  function shared<Fact extends "decimal" | "dateOrder">(fact: Fact) {
    const ways = new Set(states.map((state) => (state.type === "text" ? undefined : state[fact])));
    ways.delete(undefined);
    return ways.size === 1 ? [...ways][0] : undefined;
  }

  function cellsOf(state: ColumnState, rows: readonly Row[]): Cell[] {
    const cells = rows.map((row) => row[state.index]);
    if (missingTexts.size === 0) return cells;
    return cells.map((cell) => (missingTexts.has(originalText(cell).trim()) ? null : cell));
  }

  function read(rows: readonly Row[], place: (row: number) => string, notices: string[]): Column[] {
    const batch = states.map((state) => {
      const written = cellsOf(state, rows);
      const cells = state.type === "text" ? written : withoutUnits(state, written);
      const marks =
        state.type !== "text" && state.type !== "date" && !state.decimal
          ? weighDecimalMarks(cells)
          : undefined;
      if (marks?.ways.length === 1) state.decimal = marks.ways[0];
      const isNew = !state.type;
      state.type ??= typeOfCells(cells, state);
      if (isNew && state.type === "number" && state.unit) {
        notices.push(`Read "${state.name}" as numbers, without "${state.unit}".`);
      }
      const orders = state.type === "date" && !state.dateOrder ? weighDateOrders(cells) : undefined;
      if (orders?.ways.length === 1) state.dateOrder = orders.ways[0];
      return { state, cells: state.type === "text" ? written : cells, marks, orders };
    });
    const [sharedMark, sharedOrder] = [shared("decimal"), shared("dateOrder")];

    return batch.map(({ state, cells, marks, orders }): Column => {
      const { name, type = "number" } = state;
      const refuse = (row: number, option: keyof typeof DOUBTS): never => {
        const message = `Column "${name}", ${place(row)}: "${cellText(cells[row])}" ${DOUBTS[option]}`;
        throw new RbfError("ambiguous", message, { option });
      };
      if (type === "text") return { name, type, values: readTexts(cells) };
      if (type === "number" && marks?.disputed !== undefined) {
        // Semicolons are the sign of a country that writes a thousand as 1.000.
        const isPoint = delimiter !== ";" && String(cells[marks.disputed]).includes(".");
        state.decimal = sharedMark ?? (isPoint ? "." : refuse(marks.disputed, "decimal"));
      }
      if (orders?.disputed !== undefined) {
        const fits = sharedOrder && orders.ways.includes(sharedOrder);
        state.dateOrder = fits ? sharedOrder : refuse(orders.disputed, "dateOrder");
      }
      const mark = state.decimal ?? sharedMark ?? ".";
      const spelling = spellingOf(mark, state.dateOrder ?? orders?.ways[0]);
      const values =
        (type === "number" && readNumbers(cells, mark)) ||
        (readCells(name, cells, type, place, spelling).values as Float64Array);
      if (type === "date") return { name, type, values };
      const stray = decimal ? -1 : strayThousand(cells, values, mark);
      if (stray >= 0) refuse(stray, "decimal");
      const known =
        missingNumbers.size === 0
          ? values
          : values.map((value) => (missingNumbers.has(value) ? NaN : value));
      return { name, type, values: known };
    });
  }

  return { read, decimal: () => decimal ?? shared("decimal") ?? "." };
}

const DOUBTS = {
  decimal:
    'could have a decimal mark or a thousands separator. Say if the decimal mark is "." or ",".',
  dateOrder: 'could be more than one date. Say if the date order is "dmy", "mdy" or "ymd".',
};

function knownTypes({ text = [], ignore = [], only, columns = [] }: ReadOptions) {
  const asText = new Set([...text, ...ignore].map(labelKey));
  const used = only && new Set(only.map(labelKey));
  const alike = new Map(columns.map(({ name, type }) => [labelKey(name), type]));
  const exact = new Map(columns.map(({ name, type }) => [name, type]));
  return (name: string): Column["type"] | undefined => {
    const key = labelKey(name);
    const type = asText.has(key) ? "text" : (exact.get(name) ?? alike.get(key));
    return type === "category" || (!type && used?.has(key) === false) ? "text" : type;
  };
}

function spellingOf(mark: DecimalMark = ".", order: DateOrder = "dmy"): Spelling {
  return { number: (text) => readNumber(text, mark), date: (text) => readDate(text, order) };
}

/** Undefined while the column has only empty cells. */
function typeOfCells(cells: readonly Cell[], state: ColumnState): Column["type"] | undefined {
  const numbers = readNumbers(cells, state.decimal ?? ".");
  if (numbers) return numbers.every(Number.isNaN) ? undefined : "number";
  // A value in the wrong convention is still a value: a mistake to report, and not a label.
  const either = (first: number, second: () => number) => (Number.isNaN(first) ? second() : first);
  return columnType(cells, {
    number: (text) =>
      /\d|inf/i.test(text) ? either(readNumber(text, "."), () => readNumber(text, ",")) : NaN,
    date: (text) =>
      /\d/.test(text)
        ? either(readDate(text, state.dateOrder ?? "dmy"), () => readDate(text, "mdy"))
        : NaN,
  });
}

function withoutUnits(state: ColumnState, cells: Cell[]): Cell[] {
  if (state.unit === undefined) {
    const texts: string[] = [];
    for (let i = 0; i < cells.length && texts.length < UNIT_SAMPLE; i++) {
      const text = cellText(cells[i]);
      if (text !== null && /[\p{L}\d]/u.test(text)) texts.push(text);
    }
    if (texts.length > 0) state.unit = commonUnit(texts) ?? null;
  }
  const { unit } = state;
  if (!unit) return cells;
  return cells.map((cell) => (typeof cell === "string" ? withoutUnit(cell.trim(), unit) : cell));
}

/** The fast path: undefined unless every cell is a finite number or empty. */
function readNumbers(cells: readonly Cell[], mark: DecimalMark): Float64Array | undefined {
  const values = new Float64Array(cells.length);
  const spelling = spellingOf(mark);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let value: number | undefined = typeof cell === "string" ? readPlainNumber(cell, mark) : NaN;
    if (Number.isNaN(value)) value = cellValue(cell, "number", spelling);
    if (value === undefined || Math.abs(value) === Infinity) return undefined;
    values[i] = value;
  }
  return values;
}

/** Cells that are alike share one string. */
function readTexts(cells: readonly Cell[]): (string | null)[] {
  const seen = new Map<Cell, string | null>();
  return cells.map((cell) => {
    let text = seen.get(cell);
    if (text === undefined) {
      text = cellText(cell instanceof Date ? originalText(cell) : cell);
      if (seen.size < 1000) seen.set(cell, text);
    }
    return text;
  });
}

/** The row of a lone 1,234 among values like 1.233, where the comma is likely a slip; or -1. */
function strayThousand(cells: readonly Cell[], values: Float64Array, mark: DecimalMark): number {
  let [row, largest, second] = [-1, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    if (size > largest) [row, largest, second] = [i, size, largest];
    else if (size > second) second = size;
  }
  const grouped = mark === "." ? /^\D*\d+,\d{3}\s*$/ : /^\D*\d+\.\d{3}\s*$/;
  const isLone = values.length > 5 && second > 0 && largest > 100 * second;
  return isLone && typeof cells[row] === "string" && grouped.test(String(cells[row])) ? row : -1;
}

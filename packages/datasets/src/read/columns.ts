import { RbfError, isRbfError, type Column } from "@rbf/core";
import { cellText, columnType, labelKey, readCells, type Cell } from "@rbf/core/fitting";
import { originalText, type Row } from "./block.js";
import { anySpelling } from "./cell-kind.js";
import { readTexts, readValues, strayThousand } from "./column-values.js";
import { weighDateOrders, weighDecimalMarks, type Evidence } from "./conventions.js";
import { createDateReader } from "./dates.js";
import type { Naming } from "./names.js";
import { commonUnit, readNumber, withoutUnit } from "./numbers.js";
import type { DateOrder, DecimalMark, ReadOptions } from "./options.js";

const UNIT_SAMPLE = 100;
const DOUBTS = {
  decimal: 'could have a decimal mark or a thousands separator. Give the decimal mark: "." or ",".',
  dateOrder: 'could be more than one date. Give the date order: "dmy", "mdy" or "ymd".',
};

const orderless = { ...anySpelling, date: createDateReader() };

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

/** One column of one batch. */
interface Examined {
  readonly state: ColumnState;
  readonly cells: readonly Cell[];
  /** Present when no convention was needed to read them. */
  readonly dates?: Float64Array;
  readonly marks?: Evidence<DecimalMark>;
  readonly orders?: Evidence<DateOrder>;
}

type Place = (row: number) => string;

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
  const missingNumbers = new Set([...missingTexts].map(anySpelling.number));
  const dateReaders = {
    dmy: createDateReader("dmy"),
    mdy: createDateReader("mdy"),
    ymd: createDateReader("ymd"),
  };

  /** The way that all the settled columns agree on. */
  function shared<Fact extends keyof typeof DOUBTS>(fact: Fact) {
    const ways = new Set(states.map((state) => (state.type === "text" ? undefined : state[fact])));
    ways.delete(undefined);
    return ways.size === 1 ? [...ways][0] : undefined;
  }

  function cellsOf({ index }: ColumnState, rows: readonly Row[]): Cell[] {
    if (missingTexts.size === 0) return rows.map((row) => row[index]);
    return rows.map((row) =>
      missingTexts.has(originalText(row[index]).trim()) ? null : row[index],
    );
  }

  function convert(
    { state, cells, dates, marks, orders }: Examined,
    others: Pick<ColumnState, "decimal" | "dateOrder">,
    place: Place,
  ): Column {
    const { name, type = "number" } = state;
    if (type === "text") return { name, type, values: readTexts(cells) };
    if (dates) return { name, type, values: dates };
    const refuse = (row: number, option: keyof typeof DOUBTS): never => {
      const found = `Column "${name}", ${place(row)}: "${cellText(cells[row])}"`;
      throw new RbfError("ambiguous", `${found} ${DOUBTS[option]}`, { option });
    };
    if (marks?.disputed !== undefined) {
      // Semicolons are the sign of a country that writes a thousand as 1.000.
      const isPoint = delimiter !== ";" && String(cells[marks.disputed]).includes(".");
      state.decimal = others.decimal ?? (isPoint ? "." : refuse(marks.disputed, "decimal"));
    }
    if (orders?.disputed !== undefined) {
      state.dateOrder =
        orders.ways.find((way) => way === others.dateOrder) ?? refuse(orders.disputed, "dateOrder");
    }
    const mark = state.decimal ?? others.decimal ?? ".";
    const spelling = {
      number: (text: string) => readNumber(text, mark),
      date: dateReaders[state.dateOrder ?? orders?.ways[0] ?? "dmy"],
    };
    const values =
      readValues(cells, type, spelling, mark) ??
      reportMisfit(() => readCells(name, cells, type, place, spelling), !typeOf(name));
    if (type === "date") return { name, type, values };
    const stray = decimal ? -1 : strayThousand(cells, values, mark);
    if (stray >= 0) refuse(stray, "decimal");
    if (missingNumbers.size === 0) return { name, type, values };
    return { name, type, values: values.map((value) => (missingNumbers.has(value) ? NaN : value)) };
  }

  return {
    decimal: () => decimal ?? shared("decimal") ?? ".",
    read(rows: readonly Row[], place: Place, notices: string[]): Column[] {
      const batch = states.map((state) => examine(state, cellsOf(state, rows), notices));
      const others = { decimal: shared("decimal"), dateOrder: shared("dateOrder") };
      return batch.map((column) => convert(column, others, place));
    },
  };
}

/** Settles whatever the column's own cells can settle. */
function examine(state: ColumnState, written: Cell[], notices: string[]): Examined {
  if (state.type === "text") return { state, cells: written };
  const cells = withoutUnits(state, written);
  if (!state.type) {
    state.type = typeOfCells(cells);
    if (state.type === "text") return { state, cells: written };
    if (state.unit) notices.push(`Read "${state.name}" as numbers, without "${state.unit}".`);
  }
  if (state.type === "number" && !state.decimal) {
    const marks = weighDecimalMarks(cells);
    if (marks.ways.length === 1) state.decimal = marks.ways[0];
    return { state, cells, marks };
  }
  if (state.type !== "date" || state.dateOrder) return { state, cells };
  const dates = readValues(cells, "date", orderless, ".");
  if (dates) return { state, cells, dates };
  const orders = weighDateOrders(cells);
  if (orders.ways.length === 1) state.dateOrder = orders.ways[0];
  return { state, cells, orders };
}

/** Where the type was only inferred, the cell may be right and the type wrong. */
function reportMisfit(read: () => Column, isInferred: boolean): Float64Array {
  try {
    return read().values as Float64Array;
  } catch (error) {
    if (!isInferred || !isRbfError(error)) throw error;
    const message = `${error.message} If the column holds labels, read it as text.`;
    throw new RbfError(error.code, message, { option: "text" });
  }
}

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

/** Undefined while the column has only empty cells. */
function typeOfCells(cells: readonly Cell[]): Column["type"] | undefined {
  const numbers = readValues(cells, "number", anySpelling, ".");
  if (numbers) return numbers.every(Number.isNaN) ? undefined : "number";
  return readValues(cells, "date", anySpelling, ".") ? "date" : columnType(cells, anySpelling);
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

import { isRbfError, RbfError, type Column, type DateOrder, type Notation } from "@rbf/core";
import {
  cellText,
  columnType,
  notationOf,
  readCells,
  utcOffsetsOf,
  withoutMissingCodes,
  withoutUnit,
  type Cell,
} from "@rbf/core/internal";
import { originalText } from "./block.js";
import { findCellUnit } from "./cell-units.js";
import { anySpelling } from "./cell-kind.js";
import { readTexts, readValues, strayThousand } from "./column-values.js";
import { weighDateOrders, weighDecimalMarks, type Evidence } from "./conventions.js";
import { createDateReader } from "./dates.js";
import { planColumns, type ColumnPlan, type FileColumn } from "./known-columns.js";
import { readNumber } from "./numbers.js";
import type { DecimalMark, ReadOptions } from "./options.js";

const DOUBTS = {
  decimal: 'could have a decimal mark or a thousands separator. Give the decimal mark: "." or ",".',
  dateOrder: 'could be more than one date. Give the date order: "dmy", "mdy" or "ymd".',
};

const orderless = { ...anySpelling, date: createDateReader() };

/** What is known of a column. Each fact is settled by the first batch that shows it. */
interface ColumnState extends ColumnPlan {
  readonly missing: readonly string[];
  type?: Column["type"];
  /** The unit that the cells carry. Null once they are known to have none. */
  cellUnit?: string | null;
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

/** Where one batch's errors and notices go. */
interface Context {
  readonly place: (row: number) => string;
  readonly notices: string[];
}

/** The conventions that all the file's settled columns agree on. */
type Shared = Pick<ColumnState, "decimal" | "dateOrder">;

/** The cells of one batch in the column with the given index. */
type CellsAt = (column: number) => Cell[];

/** Turns batch after batch of rows into typed columns. */
export function createColumnReader(
  found: readonly FileColumn[],
  options: ReadOptions,
  delimiter?: string,
) {
  const { decimal, dateOrder } = options;
  const missing = missingCodes(options.missing ?? []);
  const states = planColumns(found, options).map((plan): ColumnState => ({
    ...plan,
    missing: [...new Set([...(plan.known?.missing ?? []), ...missing])],
    decimal,
    dateOrder,
  }));
  const dateReaders = {
    dmy: createDateReader("dmy"),
    mdy: createDateReader("mdy"),
    ymd: createDateReader("ymd"),
  };

  function shared<Fact extends keyof Shared>(fact: Fact) {
    const ways = new Set(states.map((state) => (state.type === "text" ? undefined : state[fact])));
    ways.delete(undefined);
    return ways.size === 1 ? [...ways][0] : undefined;
  }

  function cellsOf({ index, missing: codes }: ColumnState, cellsAt: CellsAt): Cell[] {
    const cells = cellsAt(index);
    if (codes.length === 0) return cells;
    return cells.map((cell) => (codes.includes(originalText(cell).trim()) ? null : cell));
  }

  /** The mark for a number such as 1.234 that nothing else in the file settles, if one is safe. */
  function likelyMark({ known }: ColumnState, text: string): DecimalMark | undefined {
    // Semicolons are the sign of a country that writes a thousand as 1.000.
    if (delimiter === ";") return known?.decimal;
    return text.includes(".") && !known?.decimal ? "." : undefined;
  }

  function convert(examined: Examined, others: Shared, context: Context): Column {
    const { state, cells, dates, marks, orders } = examined;
    const { name, type = "number", known, verbatim } = state;
    if (type === "text") {
      const values = readTexts(cells, { name, type, levels: known?.levels }, verbatim);
      return { name, type, values, ...notation(state), ...(verbatim && { verbatim }) };
    }
    const refuse = (row: number, option: keyof typeof DOUBTS): never => {
      const cell = `Column "${name}", ${context.place(row)}: "${cellText(cells[row])}"`;
      throw new RbfError("ambiguous", `${cell} ${DOUBTS[option]}`, { option });
    };
    if (marks?.disputed !== undefined) {
      const likely = others.decimal ?? likelyMark(state, String(cells[marks.disputed]));
      state.decimal = likely ?? refuse(marks.disputed, "decimal");
    }
    if (orders?.disputed !== undefined) {
      const likely = others.dateOrder ?? known?.dateOrder;
      state.dateOrder =
        orders.ways.find((way) => way === likely) ?? refuse(orders.disputed, "dateOrder");
      if (!others.dateOrder) {
        context.notices.push(`Read the dates of "${name}" as ${likely}, as in training.`);
      }
    }
    const mark = state.decimal ?? others.decimal ?? ".";
    const spelling = {
      number: (text: string) => readNumber(text, mark),
      date: dateReaders[state.dateOrder ?? orders?.ways[0] ?? "dmy"],
    };
    const column = { name, type, ...notation(state, mark) };
    const values =
      dates ??
      readValues(cells, type, spelling, mark) ??
      reportMisfit(() => readCells(column, cells, context.place, spelling), !known);
    if (type === "date") {
      const utcOffsets = utcOffsetsOf(cells);
      return { ...column, values, ...(utcOffsets && { utcOffsets }) };
    }
    const stray = decimal ? -1 : strayThousand(cells, values, mark);
    if (stray >= 0) refuse(stray, "decimal");
    return { ...column, values: withoutMissingCodes(values, state.missing) };
  }

  return {
    decimal: () => decimal ?? shared("decimal") ?? ".",
    read(cellsAt: CellsAt, context: Context): Column[] {
      const batch = states.map((state) => examine(state, cellsOf(state, cellsAt), context));
      const others = { decimal: shared("decimal"), dateOrder: shared("dateOrder") };
      return batch.map((column) => convert(column, others, context));
    },
  };
}

/** Each code as it was given and, if it is a number, also as JavaScript writes that. */
function missingCodes(given: readonly (string | number)[]): string[] {
  return given.flatMap((code) => {
    const text = String(code).trim();
    const value = anySpelling.number(text);
    return Number.isFinite(value) ? [text, String(value)] : [text];
  });
}

function notation(state: ColumnState, mark?: DecimalMark): Notation {
  const { type = "number", missing, dateOrder } = state;
  if (type === "text") return notationOf({ missing });
  if (type === "date") return notationOf({ missing, dateOrder });
  const unit = state.cellUnit ?? state.unit;
  return notationOf({ missing, unit, decimal: mark === "," ? mark : undefined });
}

/** Settles whatever the column's own cells can settle. */
function examine(state: ColumnState, written: Cell[], context: Context): Examined {
  if (state.type === "text") return { state, cells: written };
  const cells = state.type === "date" ? written : withoutUnits(state, written, context);
  if (!state.type) {
    state.type = typeOfCells(cells);
    if (state.type === "text") {
      if (hasCodeNa(written)) {
        const notice = `Took "NA" in "${state.name}" for an empty cell. If it is a label, read the column as text.`;
        context.notices.push(notice);
      }
      return { state, cells: written };
    }
    if (state.cellUnit) {
      context.notices.push(`Read "${state.name}" as numbers, without "${state.cellUnit}".`);
    }
  }
  if (state.type === "number" && !state.decimal) {
    const marks = weighDecimalMarks(cells);
    if (marks.ways.length === 1) state.decimal = marks.ways[0];
    return { state, cells, marks };
  }
  if (state.type !== "date" || state.dateOrder) return { state, cells };
  const trained = state.known?.dateOrder;
  const dates = trained ? undefined : readValues(cells, "date", orderless, ".");
  if (dates) return { state, cells, dates };
  const orders = weighDateOrders(cells, trained);
  if (orders.ways.length === 1) state.dateOrder = orders.ways[0];
  return { state, cells, orders };
}

/** Among codes such as EU and AS, NA may well be North America or Namibia. */
function hasCodeNa(cells: readonly Cell[]): boolean {
  return cells.includes("NA") && cells.every((cell) => /^([A-Z]{2,4})?$/.test(originalText(cell)));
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

/** Undefined while the column has only empty cells. */
function typeOfCells(cells: readonly Cell[]): Column["type"] | undefined {
  const numbers = readValues(cells, "number", anySpelling, ".");
  if (numbers) return numbers.every(Number.isNaN) ? undefined : "number";
  return readValues(cells, "date", anySpelling, ".") ? "date" : columnType(cells, anySpelling);
}

function withoutUnits(state: ColumnState, cells: Cell[], { place }: Context): Cell[] {
  if (state.cellUnit === undefined) state.cellUnit = findCellUnit(state, cells, place);
  const { cellUnit } = state;
  if (!cellUnit) return cells;
  return cells.map((cell) => (typeof cell === "string" ? withoutUnit(cell, cellUnit) : cell));
}

import type { DateOrder } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";
import { createDateReader } from "./dates.js";
import { readNumber } from "./numbers.js";
import type { DecimalMark } from "./options.js";

/** A lead of this many cells settles the matter. */
const DECISIVE = 50;

/** What a column's cells say about how they are written. */
export interface Evidence<Way> {
  /** The ways that read the most cells. */
  readonly ways: readonly Way[];
  /** A row that those ways read differently. */
  readonly disputed?: number;
}

/** Tries each way of reading on the cells that could tell them apart. */
function weigh<Way>(
  cells: readonly Cell[],
  telling: (text: string) => boolean,
  ways: readonly Way[],
  read: (text: string, way: Way) => number,
  isTooSlim: (lead: number, disputes: number) => boolean = () => false,
): Evidence<Way> {
  const counts = ways.map(() => 0);
  const values = ways.map(() => NaN);
  const disputes: number[] = [];
  const readAt = (row: number, way: Way) => read((cells[row] as string).trim(), way);
  let lead = 0;
  for (let row = 0; row < cells.length && lead < DECISIVE; row++) {
    const cell = cells[row];
    if (typeof cell !== "string" || !telling(cell)) continue;
    let [most, second] = [0, 0];
    for (let k = 0; k < ways.length; k++) {
      values[k] = readAt(row, ways[k]);
      if (!Number.isNaN(values[k])) counts[k]++;
      second = Math.max(second, Math.min(most, counts[k]));
      most = Math.max(most, counts[k]);
    }
    if (differ(values)) disputes.push(row);
    lead = most - second;
  }
  const least = Math.max(...counts) - (isTooSlim(lead, disputes.length) ? lead : 0);
  const leading = ways.filter((_, k) => counts[k] >= least);
  const isDisputed = (row: number) => differ(leading.map((way) => readAt(row, way)));
  return { ways: leading, disputed: leading.length > 1 ? disputes.find(isDisputed) : undefined };
}

function differ(values: readonly number[]): boolean {
  const first = values.find((value) => !Number.isNaN(value));
  return values.some((value) => !Number.isNaN(value) && value !== first);
}

export function weighDecimalMarks(cells: readonly Cell[]): Evidence<DecimalMark> {
  const hasMark = (text: string) => text.includes(".") || text.includes(",");
  // One mistyped 1,5 must not turn a column like 1.234 into thousands.
  const isTooSlim = (lead: number, disputes: number) => lead === 1 && disputes >= 5;
  return weigh<DecimalMark>(cells, hasMark, [".", ","], readNumber, isTooSlim);
}

export function weighDateOrders(cells: readonly Cell[], trained?: DateOrder): Evidence<DateOrder> {
  const isWritten = (cell: Cell) => typeof cell === "string" && /\d/.test(cell);
  const isShort = (text: string) => /^\s*(\w+,? )?\d\d?[-/.] ?\d\d?[-/.]/.test(text);
  // Only with dashes is a two-digit year commonly first.
  const mayStartWithYear =
    trained === "ymd" || /^\s*\d\d-\d\d-\d\d(\s|$)/.test(String(cells.find(isWritten)));
  const orders: DateOrder[] = mayStartWithYear ? ["dmy", "mdy", "ymd"] : ["dmy", "mdy"];
  const readers = new Map(orders.map((order) => [order, createDateReader(order)]));
  return weigh(cells, isShort, orders, (text, order) => readers.get(order)!(text));
}

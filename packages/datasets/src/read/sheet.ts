// A workbook's sheet as rows of cells, with the values that a spreadsheet would show.
import { RbfError } from "@rbf/core";
import { labelKey, type Cell } from "@rbf/core/internal";
import type { CellObject, WorkBook } from "@e965/xlsx";
import { filledLength, type Row } from "./block.js";
import type { ReadOptions } from "./options.js";

const DAY = 86_400_000;
/** The serial numbers of 1970-01-01 in the two date systems. */
const EPOCH = { 1900: 25_569, 1904: 24_107 };
/** The 1900 system counts a February 29 that never was, as day 60. */
const FALSE_LEAP_DAY = 60;
/** Some 800 MB of references. */
const MOST_CELLS = 1e8;
/** By their codes in the file format. */
const ERRORS: Partial<Record<number, string>> = {
  0x00: "#NULL!",
  0x07: "#DIV/0!",
  0x0f: "#VALUE!",
  0x17: "#REF!",
  0x1d: "#NAME?",
  0x24: "#NUM!",
  0x2a: "#N/A",
};

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** From the first row that is not blank to the last. */
  readonly rows: readonly Row[];
  readonly lines: readonly number[];
  /** Refuses the sheet, or evens its rows out and gives the notices that go with it. */
  check(options: ReadOptions): string[];
}

type Meaning = "number" | "date" | "clock" | "duration";

/** What a number format makes of a number. */
function meaningOf(format: string, isDate: (format: string) => boolean): Meaning {
  if (!isDate(format)) return "number";
  const codes = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|AM\/PM/gi, "");
  if (/[yd]/i.test(codes) || !/[hs[]/i.test(codes)) return "date";
  return codes.includes("[") || !/h/i.test(codes) ? "duration" : "clock";
}

export function readSheet(
  book: WorkBook,
  index: number,
  isDate: (format: string) => boolean,
): Sheet {
  const name = book.SheetNames[index];
  const { "!data": data = [], "!merges": merges = [], "!type": type } = book.Sheets[name];
  const grid: readonly (readonly (CellObject | undefined)[])[] = type === "chart" ? [] : data;
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const meanings = new Map<string, Meaning>();
  const durations = new Set<number>();
  const uncalculated = uncalculatedFormulas(book, grid);

  function valueOf(cell: CellObject | undefined, column: number): Cell {
    if (!cell || cell.t === "z" || uncalculated.has(cell)) return null;
    if (cell.t === "e") return ERRORS[cell.v as number] ?? "#VALUE!";
    if (typeof cell.v !== "number" || typeof cell.z !== "string") return cell.v;
    if (!meanings.has(cell.z)) meanings.set(cell.z, meaningOf(cell.z, isDate));
    const meaning = meanings.get(cell.z);
    if (meaning === "number") return cell.v;
    const time = Math.round(cell.v * DAY);
    if (meaning === "duration") return (durations.add(column), time / 1000);
    if (meaning === "clock" && cell.v <= 1) {
      return new Date(time).toISOString().slice(11, time % 1000 ? 23 : 19);
    }
    const epoch = is1904 ? EPOCH[1904] : EPOCH[1900] - (cell.v < FALSE_LEAP_DAY ? 1 : 0);
    return new Date(time - epoch * DAY);
  }

  const values = grid.map((row) => row.map(valueOf));
  // A label merged down a column belongs to each row. One merged across is a title or a heading.
  for (const { s: first, e: last } of merges) {
    const label = values[first.r]?.[first.c];
    for (let r = first.r + 1; r <= last.r; r++) {
      if (values[r] && filledLength(values[r]) > 0) values[r][first.c] = label;
    }
  }
  values.forEach((row) => (row.length = filledLength(row)));
  const isFilled = (row?: Row) => Boolean(row?.length);
  const [top, bottom] = [values.findIndex(isFilled), values.findLastIndex(isFilled)];
  const rows = Array.from(values.slice(top, bottom + 1), (row) => row ?? []);
  const lines = rows.map((_, i) => top + i + 1);

  const headingOf = (column: number) =>
    rows.map((row) => row[column]).findLast((cell, i) => i < 20 && typeof cell === "string");
  const called = (column: number) => `"${String(headingOf(column) ?? columnLetters(column))}"`;

  function check({ ignore = [], only, columns = [] }: ReadOptions): string[] {
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    if (rows.length * width > MOST_CELLS) {
      const message = `Sheet "${name}" reaches column ${columnLetters(width - 1)}, over 100 million cells. Clear what lies beside the table, or save it as CSV.`;
      throw new RbfError("too-large", message);
    }
    rows.forEach((row, i) => (rows[i] = Array.from({ length: width }, (_, j) => row[j] ?? null)));
    const notices = [...durations].map((j) => `Read the durations in ${called(j)} as seconds.`);
    const used = only && [...only, ...columns.map((column) => column.name)];
    const counts = new Map<number, number>();
    for (const column of uncalculated.values()) counts.set(column, (counts.get(column) ?? 0) + 1);
    for (const [column, count] of counts) {
      const key = labelKey(String(headingOf(column)));
      const isAmong = (names: readonly string[]) => names.some((other) => labelKey(other) === key);
      const fault = `Column ${called(column)} of sheet "${name}" has formulas that were saved without their results`;
      // One formula is a total under the table.
      if (count > 1 && !isAmong(ignore) && (!used || isAmong(used))) {
        const remedy =
          "Recalculate the workbook in a spreadsheet program and save it, or ignore the column.";
        throw new RbfError("bad-data", `${fault}. ${remedy}`, { option: "ignore" });
      }
      notices.push(`${fault}, which count as empty.`);
    }
    return notices;
  }

  return { name, isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden), rows, lines, check };
}

/** With their columns. A program that cannot calculate leaves no result, or 0 for every one. */
function uncalculatedFormulas(
  book: WorkBook,
  grid: readonly (readonly (CellObject | undefined)[])[],
) {
  const formulas: [CellObject, number][] = [];
  grid.forEach((row) =>
    row.forEach((cell, j) => (cell?.f ?? cell?.F) && formulas.push([cell!, j])),
  );
  const { CalcPr } = (book.Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: unknown } };
  const areStandIns =
    /^(1|true)$/.test(String(CalcPr?.fullCalcOnLoad)) && formulas.every(([{ v }]) => v === 0);
  return new Map(formulas.filter(([{ t }]) => areStandIns || t === "z"));
}

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

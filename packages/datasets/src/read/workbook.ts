import { RbfError } from "@rbf/core";
import { labelKey, suggest } from "@rbf/core/internal";
import type { WorkBook } from "@e965/xlsx";
import { filledLength, type Source } from "./block.js";
import { gather, type Piece } from "./bytes.js";
import { isValue } from "./cell-kind.js";
import type { ReadOptions } from "./options.js";
import { readSheet, type Sheet } from "./sheet.js";

/** Such a workbook unpacks to about the longest string that V8 allows. */
const MOST_BYTES = 2 ** 26;
const SAMPLE_ROWS = 200;

/** An xlsx file is a zip archive with a folder named xl. */
export function looksLikeWorkbook(start: Uint8Array): boolean {
  const isZip = [0x50, 0x4b, 3, 4].every((byte, i) => start[i] === byte);
  return isZip && /xl[/\\](_rels|[a-z]{4})/.test(new TextDecoder().decode(start));
}

export async function workbookSource(
  pieces: AsyncIterable<Piece<Uint8Array>>,
  options: ReadOptions,
): Promise<Source> {
  const sheets = await readSheets(
    await gather(pieces, MOST_BYTES, "The workbook is over 64 MB. Save the sheet as CSV."),
  );
  const shown = sheets.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
  const chosen =
    options.sheet === undefined
      ? (likeliestSheet(shown) ?? sheets[0])
      : findSheet(sheets, options.sheet);
  const { name, rows, lines } = chosen;
  const notices = chosen.check(options);
  const others = shown.filter((other) => other !== chosen).map((other) => `"${other.name}"`);
  if (others.length > 0 && options.sheet === undefined) {
    notices.unshift(`Read sheet "${name}", not ${others.join(", ")}.`);
  }
  return {
    format: "xlsx",
    sheet: name,
    isTyped: true,
    notices,
    blocks: [{ rows, lines, last: true }],
  };
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { read, SSF } = await import("@e965/xlsx");
  const refuse = (cause?: unknown): never => {
    const message = "The file is not a sound xlsx workbook. Save it again, as xlsx or CSV.";
    throw new RbfError("bad-data", message, { cause });
  };
  let book: WorkBook;
  try {
    // Stubs are the cells with no value, among them formulas that were never calculated.
    const kept = { cellNF: true, sheetStubs: true, cellText: false, cellHTML: false };
    book = read(bytes, { dense: true, ...kept });
  } catch (cause) {
    return refuse(cause);
  }
  // The library leaves out a sheet that it cannot parse.
  if (book.SheetNames.length === 0 || book.SheetNames.some((name) => !book.Sheets[name])) refuse();
  return book.SheetNames.map((_, index) => readSheet(book, index, SSF.is_date));
}

function likeliestSheet(sheets: readonly Sheet[]): Sheet | undefined {
  // A cover sheet has a few notes, and seldom three full rows with numbers.
  const hasTable = ({ rows }: Sheet) =>
    rows.slice(0, SAMPLE_ROWS).filter((row) => filledLength(row) > 1 && row.some(isValue)).length >
    2;
  return sheets.find(hasTable) ?? sheets.toSorted((a, b) => b.rows.length - a.rows.length).at(0);
}

function findSheet(sheets: readonly Sheet[], wanted: string | number): Sheet {
  const found =
    sheets.find(({ name }) => labelKey(name) === labelKey(wanted)) ?? sheets[Number(wanted) - 1];
  if (found) return found;
  const advice = suggest(
    String(wanted),
    sheets.map(({ name }) => name),
  );
  throw new RbfError("unknown-name", `There is no sheet "${wanted}". ${advice}`, {
    option: "sheet",
  });
}

import { RbfError } from "@rbf/core";
import { labelKey, suggest } from "@rbf/core/fitting";
import { filledLength, type Row, type Source } from "./block.js";
import { isValue } from "./cell-kind.js";
import type { Piece } from "./decode.js";
import type { ReadOptions } from "./options.js";

const MOST_BYTES = 2 ** 26;

interface Sheet {
  readonly sheet: string;
  readonly data: readonly Row[];
}

/** An xlsx file is a zip archive. */
export function looksLikeWorkbook(start: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, i) => start[i] === byte);
}

export async function workbookSource(
  pieces: AsyncIterable<Piece<Uint8Array>>,
  options: ReadOptions,
): Promise<Source> {
  const sheets = await readSheets(pieces);
  const { sheet, data } = chooseSheet(sheets, options.sheet);
  const others = sheets.filter((other) => other.sheet !== sheet && other.data.length > 0);
  const names = others.map((other) => `"${other.sheet}"`).join(", ");
  return {
    format: "xlsx",
    sheet,
    notices: names && options.sheet === undefined ? [`Read sheet "${sheet}", not ${names}.`] : [],
    blocks: [{ rows: data, lines: data.map((_, index) => index + 1), last: true }],
  };
}

async function readSheets(pieces: AsyncIterable<Piece<Uint8Array>>): Promise<Sheet[]> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const { content } of pieces) {
    parts.push(content);
    if ((size += content.length) > MOST_BYTES) {
      throw new RbfError("too-large", "The workbook is over 64 MB. Save the sheet as CSV.");
    }
  }
  const { default: readWorkbook } = await import("read-excel-file/universal");
  try {
    // The library's types say `typeof Date` where it returns a Date.
    return (await readWorkbook(new Blob(parts as BlobPart[]), { trim: false })) as Sheet[];
  } catch (cause) {
    const message =
      "The file is a zip archive but not a sound xlsx workbook. Save it as xlsx or CSV.";
    throw new RbfError("bad-data", message, { cause });
  }
}

function chooseSheet(sheets: Sheet[], wanted?: string | number): Sheet {
  // A cover sheet has a few notes, and seldom two full rows with numbers.
  const hasTable = ({ data }: Sheet) =>
    data.slice(0, 200).filter((row) => filledLength(row) > 1 && row.some(isValue)).length > 2;
  const chosen =
    wanted === undefined
      ? (sheets.find(hasTable) ?? sheets.toSorted((a, b) => b.data.length - a.data.length)[0])
      : (sheets.find(({ sheet }) => labelKey(sheet) === labelKey(wanted)) ??
        sheets[Number(wanted) - 1]);
  if (chosen) return chosen;
  const advice = suggest(
    String(wanted),
    sheets.map(({ sheet }) => sheet),
  );
  throw new RbfError("unknown-name", `There is no sheet "${wanted}". ${advice}`, {
    option: "sheet",
  });
}

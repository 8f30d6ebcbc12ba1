import { prepend, type Source } from "./block.js";
import type { BytePieces } from "./bytes.js";
import { decode, type Decoding } from "./decode.js";
import { delimitedSource } from "./delimited.js";
import { jsonSource, looksLikeJson } from "./json.js";
import type { ReadOptions } from "./options.js";
import { refuseOtherFormats } from "./other-formats.js";
import { looksLikeWorkbook, workbookSource } from "./workbook.js";

/** Tells a file's format from its first piece. */
export async function openSource(pieces: BytePieces, options: ReadOptions): Promise<Source> {
  const firstBytes = (await pieces.next()).value!;
  const bytes = prepend(firstBytes, pieces);
  if (looksLikeWorkbook(firstBytes.content)) return workbookSource(bytes, options);
  refuseOtherFormats(firstBytes.content, options.encoding);
  const text: Decoding = { encoding: "utf-8", byteOrderMark: false };
  const notices: string[] = [];
  const texts = decode(bytes, options.encoding, text, notices);
  const first = (await texts.next()).value!;
  const source =
    looksLikeJson(first.content) && !options.delimiter
      ? await jsonSource(first.content, prepend(first, texts), options)
      : delimitedSource(first.content, prepend(first, texts), options);
  return { ...source, text, notices };
}

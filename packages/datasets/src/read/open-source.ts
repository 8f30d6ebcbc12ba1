import { RbfError } from "@rbf/core";
import { prepend, type Source } from "./block.js";
import { decode, withPlainLineEnds, type Piece } from "./decode.js";
import { delimitedSource } from "./delimited.js";
import { jsonSource, looksLikeJson } from "./json.js";
import type { ReadOptions } from "./options.js";
import { looksLikeWorkbook, workbookSource } from "./workbook.js";

/** Tells a file's format from its first piece. */
export async function openSource(
  pieces: AsyncGenerator<Piece<Uint8Array>, void>,
  options: ReadOptions,
  found: { encoding?: string },
): Promise<Source> {
  const firstBytes = (await pieces.next()).value!;
  const bytes = prepend(firstBytes, pieces);
  if (looksLikeWorkbook(firstBytes.content)) return workbookSource(bytes, options);
  const texts = withPlainLineEnds(decode(bytes, found));
  const first = (await texts.next()).value!;
  if (first.content.slice(0, 1000).split("\0").length > 2) {
    const message =
      "The file is not text. Save it as CSV or xlsx, unpack it if it is compressed, " +
      "or name its encoding if it is UTF-16.";
    throw new RbfError("bad-data", message, { option: "encoding" });
  }
  return looksLikeJson(first.content) && !options.delimiter
    ? jsonSource(first.content, prepend(first, texts))
    : delimitedSource(first.content, prepend(first, texts), options);
}

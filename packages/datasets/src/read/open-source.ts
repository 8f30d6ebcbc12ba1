// Tells a file's format from its first bytes.
import { arffSource, looksLikeArff } from "./arff.js";
import { prepend, type ColumnSource, type Source } from "./block.js";
import { PIECE_BYTES, asBlobLike, bytesAt, gather, piecesOf, signature } from "./bytes.js";
import type { BlobLike, BytePieces, FileContent } from "./bytes.js";
import { decode, type Decoding } from "./decode.js";
import { delimitedSource } from "./delimited.js";
import { geoEasNames, geoEasSource } from "./geoeas.js";
import { gunzip, looksLikeGzip } from "./gzip.js";
import { jsonSource, looksLikeJson } from "./json.js";
import { libsvmSource, looksLikeLibsvm } from "./libsvm.js";
import { linesOf } from "./lines.js";
import type { ReadOptions } from "./options.js";
import { refuseOtherFormats } from "./other-formats.js";
import { looksLikeWorkbook, workbookSource } from "./workbook.js";

/** Gathering holds the bytes twice for a moment, and a browser tab gets about 2 GB. */
const MOST_PARQUET_BYTES_HELD = 2 ** 30;

/** Parquet's index is at its end. A header may start with PAR1 too, but then goes on as text. */
export function needsRandomAccess(start: Uint8Array): boolean {
  return /^PAR1[^\s -\xff]/.test(signature(start));
}

/** A file's pieces, unpacked if it is compressed. */
export async function* unpackedPieces(
  content: FileContent,
  firstBytes: number,
  laterBytes?: number,
): BytePieces {
  const stored = piecesOf(content, firstBytes, laterBytes);
  try {
    const first = (await stored.next()).value!;
    const all = prepend(first, stored);
    yield* looksLikeGzip(first.content) ? piecesOf(gunzip(all), firstBytes, laterBytes) : all;
  } finally {
    await stored.return();
  }
}

export async function openParquet(file: BlobLike, firstBytes: number, laterBytes = PIECE_BYTES) {
  const { parquetSource } = await import("./parquet/source.js");
  return parquetSource(file, firstBytes, laterBytes);
}

/** `pieces` are those of `content`, for the caller to close. */
export async function openSource(
  content: FileContent,
  pieces: BytePieces,
  firstBytes: number,
  options: ReadOptions,
): Promise<Source | ColumnSource> {
  const file = asBlobLike(content);
  const opening = (await pieces.next()).value!;
  const bytes = prepend(opening, pieces);
  if (looksLikeWorkbook(opening.content)) return workbookSource(bytes, options);
  if (needsRandomAccess(opening.content)) {
    const isAtHand = file && needsRandomAccess(await bytesAt(file, 0, 8));
    const refusal =
      "Parquet that is compressed or streamed is held whole, and this is over 1 GB. Give it as a plain file.";
    const whole = isAtHand
      ? file
      : asBlobLike(await gather(bytes, MOST_PARQUET_BYTES_HELD, refusal))!;
    return openParquet(whole, firstBytes, options.batchBytes);
  }
  refuseOtherFormats(opening.content, options.encoding);

  const text: Decoding = { encoding: "utf-8", byteOrderMark: false };
  const notices: string[] = [];
  const decoded = decode(bytes, options.encoding, text, notices);
  const first = (await decoded.next()).value!;
  const [start, texts] = [first.content, prepend(first, decoded)];

  function openText(): Source | Promise<Source> {
    if (options.delimiter) return delimitedSource(start, texts, options);
    if (looksLikeArff(start)) return arffSource(linesOf(texts));
    if (looksLikeJson(start)) return jsonSource(start, texts, options);
    if (looksLikeLibsvm(start)) {
      const again = file && decode(unpackedPieces(file, PIECE_BYTES), options.encoding, {}, []);
      return libsvmSource(linesOf(texts), again && linesOf(again), options);
    }
    const names = options.header === undefined ? geoEasNames(start) : undefined;
    return names ? geoEasSource(names, linesOf(texts)) : delimitedSource(start, texts, options);
  }
  return { ...(await openText()), text, notices };
}

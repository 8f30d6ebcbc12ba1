import { PIECE_BYTES, bytesAt, piecesOf, type BlobLike } from "./bytes.js";
import { gunzip, looksLikeGzip } from "./gzip.js";
import { needsRandomAccess, openParquet } from "./open-source.js";

/** Enough lines for their mean length, and enough of a gzip file for its ratio to a few percent. */
const SAMPLE_BYTES = 2 ** 20;
const STEP_BYTES = 2 ** 12;

/** About how large a file's table is, for choosing between `readTable` and `readBatches`. */
export async function estimateSize(file: BlobLike): Promise<{ rows: number; bytes: number }> {
  const start = await bytesAt(file, 0, 8);
  if (needsRandomAccess(start)) {
    const { rows, names } = await openParquet(file, PIECE_BYTES);
    return { rows, bytes: rows * names.length * Float64Array.BYTES_PER_ELEMENT };
  }
  const sample = { stored: 0, bytes: 0, feeds: 0, returns: 0 };
  async function* stored() {
    for await (const piece of piecesOf(file, STEP_BYTES, STEP_BYTES)) {
      sample.stored += piece.content.length;
      yield piece;
    }
  }
  const unpacked = looksLikeGzip(start)
    ? piecesOf(gunzip(stored()), STEP_BYTES, STEP_BYTES)
    : stored();
  for await (const { content } of unpacked) {
    for (const byte of content) {
      if (byte === 10) sample.feeds++;
      else if (byte === 13) sample.returns++;
    }
    if ((sample.bytes += content.length) >= SAMPLE_BYTES) break;
  }
  const scale = file.size / (sample.stored || 1);
  return { rows: Math.max(sample.feeds, sample.returns) * scale, bytes: sample.bytes * scale };
}

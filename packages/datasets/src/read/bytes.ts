import { RbfError } from "@rbf/core";

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file that can be read at any place, such as a `Blob` or a `File`. */
export interface BlobLike {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** A file's bytes: whole, readable at any place, or in chunks as they arrive. */
export type FileContent = Uint8Array | BlobLike | Chunks;

export interface Piece<Content> {
  readonly content: Content;
  readonly last: boolean;
}

export type BytePieces = AsyncGenerator<Piece<Uint8Array>, void>;

/** Small enough that a piece's cells are garbage before the collector has to move them. */
export const PIECE_BYTES = 2 ** 17;
/** Large enough that the wait for each read is lost in the work on it. */
const READ_BYTES = 2 ** 20;

/** The content as a file that can be read at any place, unless it is a stream. */
export function asBlobLike(content: FileContent): BlobLike | undefined {
  if (!ArrayBuffer.isView(content))
    return "size" in Object(content) ? (content as BlobLike) : undefined;
  return {
    size: content.byteLength,
    slice: (start, end) => ({
      arrayBuffer: async () => new Uint8Array(content.subarray(start, end)).buffer,
    }),
  };
}

export async function bytesAt(file: BlobLike, start: number, end: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, Math.min(end, file.size)).arrayBuffer());
}

/** Bytes as one character each, for matching signatures. */
export function signature(bytes: Uint8Array, length = 128): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

async function* chunksOf(content: FileContent): AsyncGenerator<Uint8Array, void> {
  const file = asBlobLike(content);
  if (ArrayBuffer.isView(content)) yield content;
  else if (file) {
    for (let at = 0; at < file.size; at += READ_BYTES) yield bytesAt(file, at, at + READ_BYTES);
  } else {
    for await (const chunk of content as Chunks) {
      if (!ArrayBuffer.isView(chunk)) {
        throw new RbfError("bad-data", "A file's chunks must be bytes. Open it with no encoding.");
      }
      yield chunk;
    }
  }
}

/** Bytes in pieces of set sizes, so that how they arrived cannot change the result. */
async function* evenPieces(chunks: Chunks, firstBytes: number, laterBytes: number): BytePieces {
  let piece = new Uint8Array(firstBytes);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      if (filled === piece.length) {
        yield { content: piece, last: false };
        [piece, filled] = [new Uint8Array(laterBytes), 0];
      }
      const part = chunk.subarray(start, start + piece.length - filled);
      piece.set(part, filled);
      filled += part.length;
      start += part.length;
    }
  }
  yield { content: piece.subarray(0, filled), last: true };
}

/** A file's bytes in even pieces, of which there is at least one. */
export function piecesOf(content: FileContent, firstBytes: number, laterBytes = PIECE_BYTES) {
  return evenPieces(chunksOf(content), firstBytes, laterBytes);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  parts.reduce((start, part) => (joined.set(part, start), start + part.length), 0);
  return joined;
}

/** All the bytes, for a format that cannot be read in order. */
export async function gather(
  pieces: AsyncIterable<Piece<Uint8Array>>,
  mostBytes: number,
  refusal: string,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const { content } of pieces) {
    parts.push(content);
    if ((size += content.length) > mostBytes) throw new RbfError("too-large", refusal);
  }
  return joinBytes(parts);
}

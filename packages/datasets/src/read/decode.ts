import { RbfError } from "@rbf/core";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Piece<Content> {
  readonly content: Content;
  readonly last: boolean;
}

/** Small enough that a piece's cells are garbage before the collector has to move them. */
const PIECE_BYTES = 2 ** 17;
const SAMPLE_BYTES = 2 ** 14;

/** Bytes in pieces of set sizes, so that how they arrived cannot change the result. */
export async function* evenPieces(
  chunks: Chunks,
  firstBytes: number,
  laterBytes = PIECE_BYTES,
): AsyncGenerator<Piece<Uint8Array>, void> {
  let piece = new Uint8Array(firstBytes);
  let filled = 0;
  for await (const chunk of chunks) {
    if (!ArrayBuffer.isView(chunk)) {
      throw new RbfError("bad-data", "A file's chunks must be bytes. Open it with no encoding.");
    }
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

/** The pieces as text. The encoding is named at the first byte that is not ASCII. */
export async function* decode(
  pieces: AsyncIterable<Piece<Uint8Array>>,
  found: { encoding?: string },
): AsyncGenerator<Piece<string>, void> {
  let decoder: TextDecoder | undefined;
  for await (const { content: bytes, last } of pieces) {
    let content = decoder || found.encoding ? undefined : asciiText(bytes);
    try {
      if (content === undefined) {
        decoder ??= await createDecoder(bytes, found);
        content = decoder.decode(bytes, { stream: !last });
      }
    } catch (cause) {
      const message =
        `The file cannot be read as text in the encoding "${found.encoding}". ` +
        "Name its encoding, or save it as UTF-8 CSV or as xlsx.";
      throw new RbfError("bad-data", message, { option: "encoding", cause });
    }
    yield { content, last };
  }
}

/** Most files are all ASCII, and need not wait for the encoding libraries to load. */
function asciiText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return text.length === bytes.length && !text.includes("\uFFFD") ? text : undefined;
}

async function createDecoder(bytes: Uint8Array, found: { encoding?: string }) {
  const { TextDecoder, getBOMEncoding } = await import("@exodus/bytes/encoding.js");
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 200);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  found.encoding ??= getBOMEncoding(bytes) ?? (await import("chardet")).detect(sample) ?? "utf-8";
  const decoder = new TextDecoder(found.encoding, { fatal: true });
  found.encoding = decoder.encoding;
  return decoder;
}

/** The text with every line end as \n. */
export async function* withPlainLineEnds(
  pieces: AsyncIterable<Piece<string>>,
): AsyncGenerator<Piece<string>, void> {
  let afterReturn = false;
  for await (const { content, last } of pieces) {
    const text: string = afterReturn && content.startsWith("\n") ? content.slice(1) : content;
    afterReturn = text.endsWith("\r");
    yield { content: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, last };
  }
}

import { RbfError } from "@rbf/core";
import type { Piece } from "./bytes.js";

/** Deflate expands at most a thousandfold, so one step gives 32 MB at worst. */
const STEP_BYTES = 2 ** 15;

export const looksLikeGzip = (start: Uint8Array): boolean => start[0] === 0x1f && start[1] === 0x8b;

/** The unpacked bytes. No more is unpacked than has been asked for. */
export async function* gunzip(
  pieces: AsyncIterable<Piece<Uint8Array>>,
): AsyncGenerator<Uint8Array> {
  const { writable, readable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  const read = () =>
    reader.read().catch((cause: unknown) => {
      const message = "The gzip file is cut short or damaged. Copy or compress it again.";
      throw new RbfError("bad-data", message, { cause });
    });
  let reading = read();
  reading.catch(() => {});
  // Piping would be shorter, but Node then queues 16,384 chunks however slowly they are taken.
  async function* outputOf(writing: Promise<void>) {
    // The reader reports any failure.
    const written = writing.catch(() => {});
    for (let next; (next = await Promise.race([reading, written])) && !next.done;) {
      (reading = read()).catch(() => {});
      yield next.value;
    }
  }
  try {
    for await (const { content } of pieces) {
      for (let at = 0; at < content.length; at += STEP_BYTES) {
        yield* outputOf(writer.write(content.slice(at, at + STEP_BYTES)));
      }
    }
    for (writer.close().catch(() => {}); ; reading = read()) {
      const { done, value } = await reading;
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

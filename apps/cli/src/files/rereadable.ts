// A file that can be read from its start again and again, as streamed training needs.
import { randomUUID } from "node:crypto";
import { open, stat, unlink, type FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cannotRead, readChunks } from "./input.js";

const MOST_PIPED_BYTES_HELD = 2 ** 25;
const CHUNK_BYTES = 2 ** 18;

export interface Rereadable {
  readonly size: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  close(): Promise<void>;
}

async function fromHandle(file: FileHandle): Promise<Rereadable> {
  async function* chunks() {
    for (let position = 0; ;) {
      const { buffer, bytesRead } = await file.read({
        buffer: Buffer.alloc(CHUNK_BYTES),
        position,
      });
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
  return { size: (await file.stat()).size, chunks, close: () => file.close() };
}

/** A file that has no name, so that nothing is left behind however the process ends. */
async function openScratch(): Promise<FileHandle> {
  const path = join(tmpdir(), `rbf-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

async function fromPipe(path: string): Promise<Rereadable> {
  const held: Uint8Array[] = [];
  let size = 0;
  let scratch: FileHandle | undefined;
  for await (const chunk of readChunks(path)) {
    held.push(chunk);
    size += chunk.length;
    if (size <= MOST_PIPED_BYTES_HELD) continue;
    scratch ??= await openScratch();
    for (const part of held.splice(0)) await scratch.appendFile(part);
  }
  return scratch ? fromHandle(scratch) : { size, chunks: () => held, close: async () => {} };
}

export async function openRereadable(path: string): Promise<Rereadable> {
  const refuse = (error: unknown) => Promise.reject(cannotRead(path, error));
  const isFile = path !== "-" && (await stat(path).catch(refuse)).isFile();
  return isFile ? fromHandle(await open(path).catch(refuse)) : fromPipe(path);
}

export async function readWhole(file: Rereadable): Promise<Uint8Array> {
  const bytes = new Uint8Array(file.size);
  let filled = 0;
  for await (const chunk of file.chunks()) {
    // The file may have grown since it was measured.
    const part = chunk.subarray(0, bytes.length - filled);
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes.subarray(0, filled);
}

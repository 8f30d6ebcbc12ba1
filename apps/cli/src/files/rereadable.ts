// A file that can be read at any place and more than once, as Parquet and streamed training need.
import { randomUUID } from "node:crypto";
import { open, stat, unlink, type FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RbfError } from "@rbf/core";
import { needsRandomAccess, type BlobLike, type FileContent } from "@rbf/datasets/read";
import { fileFault } from "../program/failure.js";
import { cannotRead, readChunks } from "./input.js";

const MOST_PIPED_BYTES_HELD = 2 ** 25;
/** Enough to tell a format by. */
const SIGNATURE_BYTES = 8;

type Use<Content, Result> = (content: Content) => Promise<Result>;

/** `fs.openAsBlob` needs a name, which a scratch file lacks. */
async function blobOf(file: FileHandle, path: string): Promise<BlobLike> {
  const { size } = await file.stat();
  async function read(start: number, end: number) {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
    for (let filled = 0; filled < bytes.length;) {
      const { bytesRead } = await file
        .read(bytes, filled, bytes.length - filled, start + filled)
        .catch((error: unknown) => Promise.reject(cannotRead(path, error)));
      if (bytesRead === 0)
        throw new RbfError("bad-data", `${path} shrank while it was read. Run the command again.`);
      filled += bytesRead;
    }
    return bytes.buffer;
  }
  return { size, slice: (start, end) => ({ arrayBuffer: () => read(start, end) }) };
}

function cannotKeep(cause: unknown): never {
  const message = `Cannot keep the piped input in ${tmpdir()}: ${fileFault(cause)} Give a file, or set TMPDIR.`;
  throw new RbfError("too-large", message, { cause });
}

/** A file that has no name, so that nothing is left behind however the process ends. */
async function openScratch(): Promise<FileHandle> {
  const path = join(tmpdir(), `rbf-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

async function withKept<Result>(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  use: Use<BlobLike, Result>,
) {
  const held: Uint8Array[] = [];
  let size = 0;
  let scratch: FileHandle | undefined;
  try {
    for await (const chunk of chunks) {
      held.push(chunk);
      size += chunk.length;
      if (size <= MOST_PIPED_BYTES_HELD) continue;
      scratch ??= await openScratch().catch(cannotKeep);
      for (const part of held.splice(0)) await scratch.appendFile(part).catch(cannotKeep);
    }
    return await use(
      scratch ? await blobOf(scratch, path) : new Blob(held.splice(0) as BlobPart[]),
    );
  } finally {
    await scratch?.close();
  }
}

async function isPipe(path: string): Promise<boolean> {
  if (path === "-") return true;
  const found = await stat(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  return !found.isFile();
}

/** Runs `use` on the file. What comes through a pipe is kept first. */
export async function withRereadable<Result>(
  path: string,
  use: Use<BlobLike, Result>,
): Promise<Result> {
  if (await isPipe(path)) return withKept(path, readChunks(path), use);
  const file = await open(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  try {
    return await use(await blobOf(file, path));
  } finally {
    await file.close();
  }
}

/** For one pass. A pipe is read as it flows, unless its format cannot be read in order. */
export async function withContent<Result>(
  path: string,
  use: Use<FileContent, Result>,
): Promise<Result> {
  if (!(await isPipe(path))) return withRereadable(path, use);
  const rest = readChunks(path);
  let start = Buffer.alloc(0);
  for (let next; start.length < SIGNATURE_BYTES && !(next = await rest.next()).done;) {
    start = Buffer.concat([start, next.value]);
  }
  async function* chunks() {
    yield start;
    yield* rest;
  }
  try {
    return await (needsRandomAccess(start) ? withKept(path, chunks(), use) : use(chunks()));
  } finally {
    await rest.return(undefined);
  }
}

// The bytes of a file or of stdin, whose name is "-".
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { readFile } from "node:fs/promises";
import { RbfError } from "@rbf/core";
import { fileFault } from "../program/failure.js";

const CHUNK_BYTES = 2 ** 18;

export function nameOf(path: string): string {
  return path === "-" ? "stdin" : path;
}

export function cannotRead(path: string, cause: unknown): RbfError {
  return new RbfError("bad-data", `Cannot read ${nameOf(path)}: ${fileFault(cause)}`, { cause });
}

export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) {
    const message = `"-" reads stdin, but nothing is piped in. Pipe a file in, or give its path.`;
    throw new RbfError("bad-option", message);
  }
  try {
    yield* path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  if (path === "-") return buffer(readChunks(path));
  return readFile(path).catch((error: unknown) => {
    throw cannotRead(path, error);
  });
}

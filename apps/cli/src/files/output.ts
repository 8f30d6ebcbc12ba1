// Results go to stdout, or to a file that appears whole or not at all.
import {
  accessSync,
  constants,
  fstatSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from "node:fs";
import { open, rename, type FileHandle } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { RbfError } from "@rbf/core";
import { Option } from "commander";
import type { RbfCommand } from "../program/command.js";
import { fileFault } from "../program/failure.js";
import { destinationOf, STDOUT } from "./destination.js";
import { checkEnding, type OutputKind } from "./endings.js";

type Chunk = string | Uint8Array;
export type Content = Iterable<Chunk> | AsyncIterable<Chunk>;

const STDIN = 0;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function cannotWrite(path: string, cause: unknown): RbfError {
  return new RbfError("bad-data", `Cannot write ${path}: ${fileFault(cause)}`, { cause });
}

/** Only the system's own errors are about the file. */
function blamed(path: string, error: unknown): unknown {
  return "syscall" in Object(error) ? cannotWrite(path, error) : error;
}

function statOf(file: string | number) {
  try {
    return typeof file === "number"
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Refuses a place that cannot or must not be written, before any work is done. */
function checkOutput(flag: string, path: string, inputs: readonly string[]): void {
  if (path === "") throw new RbfError("bad-option", `${flag} is empty. Give a file's path.`);
  const destination = destinationOf(path);
  const existing = statOf(destination);
  const read = inputs.find((input) => {
    const found = statOf(input === "-" ? STDIN : input);
    return found?.isFile() && found.dev === existing?.dev && found.ino === existing.ino;
  });
  if (read !== undefined) {
    const harm =
      path === "-"
        ? `The output would go into ${read === "-" ? "the file on stdin" : read}`
        : `${flag} would replace ${path}`;
    throw new RbfError("bad-option", `${harm}, which this command reads. Choose another name.`);
  }
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw cannotWrite(path, { code: "EISDIR" });
  if (destination === STDOUT) return;
  if (existing || typeof destination === "number") accessSync(path, constants.W_OK);
  if (typeof destination === "string" && (!existing || existing.isFile())) {
    accessSync(dirname(destination), constants.W_OK);
  }
}

export function addOutFlag(
  command: RbfCommand,
  description: string,
  { flag = "--out", kind }: { flag?: string; kind?: OutputKind } = {},
): void {
  const option = new Option(`${flag === "--out" ? "-o, " : ""}${flag} <path>`, description);
  command.addOption(option).hook("preAction", () => {
    const path = (command.getOptionValue(option.attributeName()) as string | undefined) ?? "-";
    try {
      checkOutput(flag, path, command.inputFiles());
    } catch (error) {
      throw blamed(path, error);
    }
    if (kind) checkEnding(flag, path, kind, command.getOptionValue("format") as string | undefined);
  });
}

async function writeAndClose(file: FileHandle, content: Content, like?: BigIntStats) {
  try {
    if (like) await copyAccess(like, file);
    for await (const chunk of content) await file.appendFile(chunk);
  } finally {
    await file.close();
  }
}

/** As far as the user and the disk allow: only root gives a file away, and FAT has no modes. */
async function copyAccess({ uid, gid, mode }: BigIntStats, file: FileHandle): Promise<void> {
  const ignore = () => {};
  await file.chown(-1, Number(gid)).catch(ignore);
  await file.chown(Number(uid), -1).catch(ignore);
  // The umask narrowed the mode that the file was opened with.
  await file.chmod(Number(mode)).catch(ignore);
}

async function replaceFile(path: string, content: Content, old?: BigIntStats): Promise<void> {
  const unique = Math.random().toString(36).slice(2, 10);
  const draft = join(dirname(path), `.${basename(path).slice(0, 60)}.${unique}.tmp`);
  const discard = () => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    await writeAndClose(await open(draft, "wx", old && Number(old.mode)), content, old);
    await rename(draft, path);
  } finally {
    discard();
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

async function write(path: string, content: Content): Promise<void> {
  const destination = destinationOf(path);
  const existing = statOf(destination);
  if (destination === STDOUT) {
    // Waiting for each write holds memory down, and notices a closed pipe before more work is done.
    for await (const chunk of content)
      await new Promise((done) => process.stdout.write(chunk, done));
  } else if (existing && !existing.isFile()) {
    // A device or a pipe is written to, not replaced.
    await writeAndClose(await open(path, "w"), content);
  } else if (typeof destination === "number") {
    for await (const chunk of content) writeFileSync(destination, chunk);
  } else await replaceFile(destination, content, existing);
}

/** Writes to `path`, or to stdout if that is absent or "-". */
export async function writeOutput(path: string | undefined = "-", content: Content): Promise<void> {
  await write(path, content).catch((error: unknown) => Promise.reject(blamed(path, error)));
}

/** Prints a summary, out of the way of a result that `--out` sends to stdout. */
export function printSummary(text: string, out?: string): void {
  (out !== undefined && destinationOf(out) === STDOUT ? process.stderr : process.stdout).write(
    text,
  );
}

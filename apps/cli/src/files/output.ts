// Results go to stdout, or to a file that appears whole or not at all.
import { accessSync, constants, fstatSync, realpathSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { RbfError } from "@rbf/core";
import { Option } from "commander";
import type { RbfCommand } from "../program/command.js";
import { fileFault } from "../program/failure.js";
import { checkEnding, type OutputKind } from "./endings.js";

type Chunk = string | Uint8Array;
export type Content = Iterable<Chunk> | AsyncIterable<Chunk>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function cannotWrite(path: string, cause: unknown): RbfError {
  return new RbfError("bad-data", `Cannot write ${path}: ${fileFault(cause)}`, { cause });
}

function statOf(path: string) {
  try {
    return path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Refuses a place that cannot or must not be written, before any work is done. */
function checkOutput(flag: string, path: string, inputs: readonly string[]): void {
  if (path === "") throw new RbfError("bad-option", `${flag} is empty. Give a file's path.`);
  const existing = statOf(path);
  const isSame = (input: string) => {
    const found = statOf(input);
    return found?.isFile() && found.dev === existing?.dev && found.ino === existing.ino;
  };
  if (inputs.some(isSame)) {
    const message = `${flag} would replace ${path}, which this command reads. Choose another name.`;
    throw new RbfError("bad-option", message);
  }
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw cannotWrite(path, { code: "EISDIR" });
  try {
    if (existing) accessSync(path, constants.W_OK);
    if (!existing || existing.isFile()) {
      accessSync(`${dirname(existing ? realpathSync(path) : path)}/`, constants.W_OK);
    }
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function addOutFlag(
  command: RbfCommand,
  description: string,
  { flag = "--out", kind }: { flag?: string; kind?: OutputKind } = {},
): void {
  const option = new Option(`${flag === "--out" ? "-o, " : ""}${flag} <path>`, description);
  command.addOption(option).hook("preAction", () => {
    const path = command.getOptionValue(option.attributeName()) as string | undefined;
    if (path === undefined || path === "-") return;
    checkOutput(flag, path, command.inputFiles());
    if (kind) checkEnding(flag, path, kind);
  });
}

async function writeFile(path: string, content: Content, flags: string, mode?: number) {
  const file = await open(path, flags, mode);
  try {
    for await (const chunk of content) await file.appendFile(chunk);
  } finally {
    await file.close();
  }
}

async function replaceFile(path: string, content: Content, mode?: number): Promise<void> {
  const unique = Math.random().toString(36).slice(2, 10);
  const draft = join(dirname(path), `.${basename(path).slice(0, 60)}.${unique}.tmp`);
  const discard = () => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    await writeFile(draft, content, "wx", mode);
    await rename(draft, path);
  } finally {
    discard();
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** Writes to `path`, or to stdout if that is absent or "-". */
export async function writeOutput(path: string | undefined, content: Content): Promise<void> {
  if (path === undefined || path === "-") {
    // Waiting for each write holds memory down, and notices a closed pipe before more work is done.
    for await (const chunk of content)
      await new Promise((done) => process.stdout.write(chunk, done));
    return;
  }
  const existing = statOf(path);
  try {
    if (!existing) await replaceFile(path, content);
    else if (existing.isFile()) {
      await replaceFile(realpathSync(path), content, Number(existing.mode));
    }
    // A device or a pipe is written to, not replaced.
    else await writeFile(path, content, "w");
  } catch (error) {
    throw "syscall" in Object(error) ? cannotWrite(path, error) : error;
  }
}

/** Prints a summary, out of the way of a result that `--out -` sends to stdout. */
export function printSummary(text: string, out?: string): void {
  (out === "-" ? process.stderr : process.stdout).write(text);
}

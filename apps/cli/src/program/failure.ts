// Every failure ends here, as a sentence and an exit code. Core is not imported: it may be absent.
import { CommanderError } from "commander";
import { printable } from "../terminal/text.js";
import type { RbfCommand } from "./command.js";

const BAD_DATA = 1;
const BAD_USAGE = 2;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "a part of that path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Check who may use it",
  EROFS: "the disk is read-only. Choose another place",
  EFBIG: "the file has reached the limit on its size. Raise that, or choose another place",
  EDQUOT: "the disk quota is used up. Make room, or choose another place",
  ELOOP: "its symbolic links go round in a circle. Check the path",
  ENOSPC: "the disk is full. Make room, or choose another place",
};

type Failure = Error & { code?: string; option?: string };

/** The `@rbf` package whose absence caused this error, if that is what happened. */
export function missingPackage(error: unknown): string | undefined {
  const { code, message } = Object(error) as Failure;
  if (code !== "ERR_MODULE_NOT_FOUND") return undefined;
  return /^Cannot find package '(@rbf\/[\w-]+)'/.exec(message)?.[1];
}

export function installAdvice(name: string): string {
  return `Install ${name} from where you got @rbf/cli, and not from npm, where the @rbf scope is someone else's.`;
}

/** What the system's refusal of a file means, as the end of a sentence. */
export function fileFault(error: unknown): string {
  const { code = "", message } = error as Failure;
  return `${FILE_FAULTS[code] ?? message}.`;
}

/** The library names options; people at a command line need flags. */
export function withFlags({ message, option }: Failure, command?: RbfCommand): string {
  const reworded = message.replace(
    /\b[Oo]ption "(\w+)"/g,
    (whole, name: string) => command?.flagFor(name) ?? whole,
  );
  const flag = option && command?.flagFor(option);
  const isClear = !flag || reworded.includes(flag) || reworded.endsWith("?");
  return isClear ? reworded : `${reworded} See ${flag}.`;
}

/** Prints the error and gives the exit code. */
export function reportFailure(thrown: unknown, command?: RbfCommand): number {
  const error: Failure = thrown instanceof Error ? thrown : new Error(String(thrown));
  const fail = (code: number, message: string) => {
    process.stderr.write(`error: ${message.split("\n").map(printable).join("\n")}\n`);
    if (process.env.RBF_DEBUG) console.error(error);
    return code;
  };
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    if (error.code === "commander.help") return BAD_USAGE;
    const help = ["rbf", command?.name(), "--help"].filter(Boolean).join(" ");
    return fail(BAD_USAGE, `${error.message.replace(/^error: /, "")}\nSee "${help}".`);
  }
  const missing = missingPackage(error);
  if (missing) return fail(BAD_USAGE, `This needs another package. ${installAdvice(missing)}`);
  if (error.name !== "RbfError") {
    return fail(BAD_DATA, `${error.message}\nSet RBF_DEBUG=1 to see where this arose.`);
  }
  const isUsage = error.code === "bad-option" || error.code === "unknown-name";
  return fail(isUsage ? BAD_USAGE : BAD_DATA, withFlags(error, command));
}

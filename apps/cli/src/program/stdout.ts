import { fstatSync, writeFileSync } from "node:fs";
import { fileFault, reportFailure } from "./failure.js";

/** Ends the command with an error if anything that it prints does not arrive whole. */
export function watchStdout(): void {
  // After a plain stat of a pipe, Node's loader stops following symbolic links; not so with bigint.
  const isFile = fstatSync(1, { bigint: true }).isFile();
  // To a file Node writes once, and takes no notice if a full disk or a quota accepts only a part.
  if (isFile) {
    process.stdout._write = (chunk: Uint8Array, _encoding, done) => {
      try {
        writeFileSync(1, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  process.stdout.on("error", (cause: NodeJS.ErrnoException) => {
    // A reader such as `head` has all it wants.
    if (cause.code === "EPIPE") process.exit(0);
    const error = new Error(`Cannot write to stdout: ${fileFault(cause)}`, { cause });
    process.exit(reportFailure(Object.assign(error, { name: "RbfError" })));
  });
}

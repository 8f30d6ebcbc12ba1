// What a path to write to stands for.
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export const STDOUT = 1;

// Linux gives up on a chain of links at this length too.
const MOST_LINKS = 40;
const DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);

/**
 * The end of any symbolic links, which need not exist yet. For a name such as /dev/stdout it is the
 * descriptor that the shell opened, which alone knows whether to append.
 */
export function destinationOf(path: string): string | number {
  if (path === "-") return STDOUT;
  let current = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    const folder = realpathSync.native(dirname(current));
    current = join(folder, basename(current));
    const descriptor = DESCRIPTOR.exec(current)?.[1];
    if (descriptor) return Number(descriptor);
    const found = lstatSync(current, { bigint: true, throwIfNoEntry: false });
    if (!found?.isSymbolicLink()) return current;
    current = resolve(folder, readlinkSync(current));
  }
  // The system now says what is wrong.
  return realpathSync.native(current);
}

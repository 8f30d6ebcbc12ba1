import { RbfError } from "../base/errors.js";
import { installedMemory } from "./host.js";

// WebAssembly addresses 4 GiB; the rest is left for a job's smaller arrays.
const ENGINE_BYTES = 4.1e9;

let limit: number | undefined;

/** The most bytes that one job may hold. */
function memoryLimit(): number {
  return (limit ??= Math.min(ENGINE_BYTES, 0.8 * installedMemory()));
}

const gigabytes = (bytes: number) => `${Number((bytes / 1e9).toPrecision(3))} GB`;

/** Refuses a job that would not fit, before it starts. `job` is the subject of a sentence. */
export function requireMemory(bytes: number, job: string, remedy: string): void {
  if (bytes <= memoryLimit()) return;
  throw new RbfError(
    "too-large",
    `${job} needs about ${gigabytes(bytes)} of memory, and the limit is ${gigabytes(memoryLimit())}. ${remedy}`,
  );
}

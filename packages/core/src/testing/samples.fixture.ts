// Seeded data, and a way to look at errors, for core's own tests.
import { createRandom, type Random } from "../base/random.js";
import { isRbfError, type RbfError } from "../base/errors.js";

/** Rows drawn evenly from the unit cube, with the target that `truth` gives each. */
export function sample<Target>(
  rows: number,
  inputs: number,
  truth: (row: number[], random: Random) => Target,
  seed = 1,
): { x: number[][]; y: Target[] } {
  const random = createRandom(seed);
  const x = Array.from({ length: rows }, () =>
    Array.from({ length: inputs }, () => random.uniform()),
  );
  return { x, y: x.map((row) => truth(row, random)) };
}

export const wave = ([a, b = 0]: number[]): number => Math.sin(5 * a) + b * b;

/** The toolkit's error that `work` throws. Any other error, or none, fails the test. */
export function refusal(work: () => unknown): RbfError {
  try {
    work();
  } catch (error) {
    if (isRbfError(error)) return error;
    throw error;
  }
  throw new Error("It was not refused.");
}

// Distances, kernel and weights fused, so that activations never leave the first-level cache.
import { squaredDistances } from "./distances";
import { runProgram } from "./program";
import { dotRows } from "./rows";

const TILE_ROWS: usize = 4;
const TILE_UNITS: usize = 256;

/** out[i][o] += Σ weights[o][j] * kernel(row i, unit j), over `units` (a multiple of 4). */
export function kernelSums(
  out: usize,
  x: usize,
  rows: usize,
  inputs: usize,
  panels: usize,
  units: usize,
  program: usize,
  weights: usize,
  weightStep: usize,
  outputs: usize,
  scratch: usize,
): void {
  for (let first: usize = 0; first < units; first += TILE_UNITS) {
    const width = min(TILE_UNITS, units - first);
    for (let row: usize = 0; row < rows; row += TILE_ROWS) {
      const height = min(TILE_ROWS, rows - row);
      squaredDistances(
        scratch,
        x + ((row * inputs) << 3),
        height,
        inputs,
        panels + ((first * (inputs + 2)) << 3),
        width,
      );
      const activations = runProgram(program, scratch, height * width);
      for (let o: usize = 0; o < outputs; o++) {
        dotRows(
          out + ((row * outputs + o) << 3),
          outputs,
          activations,
          width,
          height,
          weights + ((o * weightStep + first) << 3),
          width,
          1,
        );
      }
    }
  }
}

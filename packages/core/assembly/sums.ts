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
    const columns = min(TILE_UNITS, units - first);
    const tilePanels = panels + ((first * (inputs + 2)) << 3);
    for (let row: usize = 0; row < rows; row += TILE_ROWS) {
      const tileRows = min(TILE_ROWS, rows - row);
      const points = x + ((row * inputs) << 3);
      squaredDistances(scratch, points, tileRows, inputs, tilePanels, columns);
      const activations = runProgram(program, scratch, tileRows * columns);
      for (let o: usize = 0; o < outputs; o++) {
        const sums = out + ((row * outputs + o) << 3);
        const tileWeights = weights + ((o * weightStep + first) << 3);
        dotRows(sums, outputs, activations, columns, tileRows, tileWeights, columns, 1);
      }
    }
  }
}

import { appendFileSync, writeFileSync } from "node:fs";
import { toRows } from "@rbf/core/internal";
import { sampleSurface } from "./surface.js";

const ROWS_AT_A_TIME = 100_000;

/** Writes samples of the surface as CSV, with seven decimals. */
export function writeSurface(
  path: string,
  rows: number,
  inputs: number,
  noise = 0,
  seed = 1,
): void {
  writeFileSync(path, `${[...Array.from({ length: inputs }, (_, j) => `x${j}`), "y"].join()}\n`);
  for (let start = 0; start < rows; start += ROWS_AT_A_TIME) {
    const { x, y } = sampleSurface(
      Math.min(ROWS_AT_A_TIME, rows - start),
      inputs,
      noise,
      seed + start,
    );
    appendFileSync(
      path,
      toRows(x)
        .map((row, i) => `${[...row, y[i]].map((value) => Math.round(value * 1e7) / 1e7).join()}\n`)
        .join(""),
    );
  }
}

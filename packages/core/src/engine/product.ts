import { addressIn, type Block } from "./block.js";
import type { ParallelTask } from "./thread.js";
import type { Workspace } from "./workspace.js";

export interface ProductOptions {
  /** Multiplies the product before it is added. */
  readonly factor?: number;
  /** The result is symmetric: what lies below its diagonal is left unspecified. */
  readonly upperOnly?: boolean;
  /** Multiplies in float32, twice as fast. Entries should be of order 1. */
  readonly single?: boolean;
}

interface ProductJob extends Required<ProductOptions> {
  readonly out: Block;
  readonly a: Block;
  readonly b: Block;
  readonly tile: number;
}

const LARGEST_TILE = 256;
const SMALLEST_TILE = 64;
const TILES_PER_THREAD = 4;

export const productTask: ParallelTask<ProductJob> = {
  name: "product",
  run({ simd, scratch }, { out, a, b, tile, factor, upperOnly, single }, part) {
    const across = Math.ceil(out.columns / tile);
    const row = tile * Math.floor(part / across);
    const column = tile * (part % across);
    if (upperOnly && column < row) return;
    // prettier-ignore
    simd[single ? "multiplySingle" : "multiplyDouble"](
      addressIn(out, row, column), out.rowStep,
      addressIn(a, row, 0), a.rowStep, a.columnStep,
      addressIn(b, 0, column), b.rowStep, b.columnStep,
      Math.min(tile, out.rows - row), Math.min(tile, out.columns - column), a.columns,
      factor, upperOnly && row === column, scratch,
    );
  },
};

/** out += a b, where the rows of `out` are contiguous. */
export function addProduct(
  workspace: Workspace,
  out: Block,
  a: Block,
  b: Block,
  { factor = 1, upperOnly = false, single = false }: ProductOptions = {},
): void {
  const share = upperOnly ? 0.5 : 1;
  const tiles = (size: number) => Math.ceil(out.rows / size) * Math.ceil(out.columns / size);
  // Each entry is summed in one order whatever the tile, so its size may follow the threads.
  const wanted = workspace.crew ? TILES_PER_THREAD * workspace.crew.threads : 0;
  let tile = LARGEST_TILE;
  while (tile > SMALLEST_TILE && share * tiles(tile) < wanted) tile /= 2;
  const cost = 2 * share * out.rows * out.columns * a.columns;
  workspace.run(productTask, { out, a, b, tile, factor, upperOnly, single }, tiles(tile), cost);
}

// Leave-one-out for a system too large to invert. A row's entries of the inverse are all but
// fixed by its nearest neighbors, so they are taken from the small system that those make.
import {
  ridgeAt,
  activationMatrix,
  createMatrix,
  distanceMatrix,
  pickRows,
  rowOf,
  sliceRows,
  solveUpper,
  type Matrix,
  type Steps,
} from "@rbf/core/fitting";
import { CHECKED_ROWS, type System } from "./candidate.js";
import { factorSteadily } from "./nystrom.js";

export interface Stencil {
  /** A row's neighbors, with the row itself last. */
  readonly rows: Int32Array;
  /** Their dot product with the neighbors' targets is the row's leave-one-out error. */
  readonly coefficients: Float64Array;
  /** One over the row's diagonal entry of the inverse. */
  readonly variance: number;
}

const ROWS_AT_A_TIME = 64;
const DISTANCES_AT_A_TIME = 2 ** 19;

/** For each of the `queries`, the nearest rows of `x`, the farthest first. */
function* nearestRows(
  { workspace, x }: System,
  queries: Matrix,
  count: number,
): Steps<Int32Array[]> {
  const lists = Array.from({ length: queries.rows }, () => ({
    rows: new Int32Array(count),
    squares: new Float64Array(count).fill(Infinity),
  }));
  const stride = DISTANCES_AT_A_TIME / ROWS_AT_A_TIME;
  for (let start = 0; start < x.rows; start += stride) {
    for (let first = 0; first < queries.rows; first += ROWS_AT_A_TIME) {
      const mark = workspace.mark();
      const tile = distanceMatrix(
        workspace,
        sliceRows(queries, first, first + ROWS_AT_A_TIME),
        sliceRows(x, start, start + stride),
      );
      for (let i = 0; i < tile.rows; i++) keepNearest(lists[first + i], rowOf(tile, i), start);
      workspace.release(mark);
      yield;
    }
  }
  return lists.map(({ rows }) => rows);
}

function keepNearest(
  { rows, squares }: { rows: Int32Array; squares: Float64Array },
  more: Float64Array,
  start: number,
): void {
  let bound = squares[0];
  for (let j = 0; j < more.length; j++) {
    const square = more[j];
    if (square >= bound) continue;
    let at = 0;
    for (; at + 1 < rows.length && squares[at + 1] > square; at++) {
      squares[at] = squares[at + 1];
      rows[at] = rows[at + 1];
    }
    squares[at] = square;
    rows[at] = start + j;
    bound = squares[0];
  }
}

/** A stencil of `size` rows for each checked row. */
export function* findStencils(system: System, size: number): Steps<Stencil[]> {
  const { workspace, kernel, x } = system;
  const stencils = [];
  for (const [row, near] of (yield* nearestRows(
    system,
    sliceRows(x, 0, CHECKED_ROWS),
    size,
  )).entries()) {
    const mark = workspace.mark();
    // Rows that the metric cannot tell apart tie with the row itself.
    const rows = Int32Array.of(...near.filter((other) => other !== row).subarray(1 - size), row);
    const centers = workspace.hold(pickRows(x, rows));
    const build = () =>
      activationMatrix(workspace, centers, { kernel, centers, widths: 1 }, { upperOnly: true });
    const upper = yield* factorSteadily(workspace, build, (i) => ridgeAt(system, rows[i]));
    const column = workspace.matrix(size, 1);
    column.data[size - 1] = 1;
    solveUpper(workspace, upper, workspace.block(column));
    const last = column.data[size - 1];
    stencils.push({
      rows,
      coefficients: column.data.map((value) => value / last),
      variance: last ** -2,
    });
    workspace.release(mark);
    yield;
  }
  return stencils;
}

/** A row for each stencil: its dot product with each column of `values`. */
export function applyStencils(stencils: readonly Stencil[], { data, columns }: Matrix): Matrix {
  const result = createMatrix(stencils.length, columns);
  stencils.forEach(({ rows, coefficients }, i) => {
    for (let k = 0; k < rows.length; k++) {
      for (let o = 0; o < columns; o++)
        result.data[i * columns + o] += coefficients[k] * data[rows[k] * columns + o];
    }
  });
  return result;
}

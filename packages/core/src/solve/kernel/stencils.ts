// Held-out errors for a system too large to invert. A row's entries of the inverse are all but
// fixed by its nearest neighbors, so they are taken from the small system that those make.
import { createMatrix, pickRows, range, type Matrix } from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import { totalWeight, type Points } from "../../base/samples.js";
import { moments } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { choleskyWithJitter } from "../../linalg/cholesky.js";
import { asColumn } from "../../linalg/multiply.js";
import { solveUpper } from "../../linalg/triangular.js";
import { thinGroups } from "../../rows/folds.js";
import { visitNeighbors } from "../../spatial/neighbors.js";
import type { KernelSystem } from "./factored-system.js";
import { kernelEquations, systemBlock, type KernelEquations } from "./kernel-equations.js";
import { inflationOf } from "./kernel-system.js";

export interface Stencil {
  /** A row's neighbors, with the row itself last. */
  readonly rows: Int32Array;
  /** Their dot product with the neighbors' targets is the row's held-out error. */
  readonly coefficients: Float64Array;
  /** One over the row's diagonal entry of the inverse. */
  readonly variance: number;
}

// Outside a row's group its nearest rows may all lie on one line, so a few are also taken from each
// of some twenty groups around.
const [NEAREST_ROWS, SURROUNDING_ROWS, ROWS_PER_GROUP] = [32, 96, 4];

/** For each of the `tested` rows, its nearest `count` among the `pool`'s rows that it `admits`. */
function* neighborsOf(
  workspace: Workspace,
  x: Matrix,
  tested: Int32Array,
  { count, pool, admits }: { count: number; pool?: Int32Array; admits: Admits },
): Steps<number[][]> {
  const lists: number[][] = [];
  const rowAt = (point: number) => pool?.[point] ?? point;
  const search = { count, admits: (i: number, point: number) => admits(tested[i], rowAt(point)) };
  const points = pool ? pickRows(x, pool) : x;
  yield* visitNeighbors(workspace, pickRows(x, tested), points, search, (_, { rows }) =>
    lists.push(Array.from(rows, rowAt)),
  );
  return lists;
}

type Admits = (row: number, other: number) => boolean;

function* solveStencils(equations: KernelEquations, tested: Int32Array, neighbors: number[][]) {
  const { workspace } = equations;
  const stencils: Stencil[] = [];
  for (const [i, row] of tested.entries()) {
    const rows = Int32Array.of(...neighbors[i].toReversed(), row);
    const mark = workspace.mark();
    const { upper } = yield* choleskyWithJitter(workspace, () => systemBlock(equations, rows));
    const column = workspace.vector(rows.length).fill(1, -1);
    solveUpper(workspace, upper, workspace.block(asColumn(column)));
    const last = column.at(-1)!;
    stencils.push({
      rows,
      coefficients: column.map((value) => value / last),
      variance: last ** -2,
    });
    workspace.release(mark);
    yield;
  }
  return stencils;
}

/** A stencil of `size` rows for each of the `tested` rows of `x`, which the equations are of. */
export function* findStencils(
  equations: KernelEquations,
  x: Matrix,
  tested: Int32Array,
  size: number,
): Steps<Stencil[]> {
  const search = { count: size - 1, admits: (row: number, other: number) => other !== row };
  const neighbors = yield* neighborsOf(equations.workspace, x, tested, search);
  return yield* solveStencils(equations, tested, neighbors);
}

/** Stencils that leave out each tested row's whole group, and the `inflation` at any `places`. */
export function* findGroupStencils(
  workspace: Workspace,
  points: Points & { readonly groups: Int32Array },
  system: Omit<KernelSystem, "degree">,
  tested: Int32Array,
  places = createMatrix(0, points.x.columns),
): Steps<{ stencils: Stencil[]; inflation?: number }> {
  const { groups } = points;
  const { rows, columns, data } = points.x;
  // The places follow the rows, as rows of the mean weight that are in no group and no row's stencil.
  const x = createMatrix(rows + places.rows, columns);
  x.data.set(data);
  x.data.set(places.data, data.length);
  const weights = new Float64Array(x.rows).fill(totalWeight(points) / rows);
  weights.set(points.weights ?? []);
  const queries = Int32Array.from([...tested, ...range(places.rows).map((place) => rows + place)]);

  const admits: Admits = (row, other) => other < rows && groups[other] !== groups[row];
  const pool = thinGroups(points, ROWS_PER_GROUP, createRandom(0));
  const search = (count: number, among?: Int32Array) =>
    neighborsOf(workspace, x, queries, { count, pool: among, admits });
  const [nearest, around] = [yield* search(NEAREST_ROWS), yield* search(SURROUNDING_ROWS, pool)];
  const neighbors = nearest.map((list, i) => [...new Set([...list, ...around[i]])]);
  const equations = kernelEquations(workspace, { x, weights }, system);
  const stencils = yield* solveStencils(equations, queries, neighbors);
  const [atPlaces, atRows] = [stencils.splice(tested.length), stencils].map(
    (some) => moments(Float64Array.from(some, ({ variance }) => variance)).mean,
  );
  return { stencils, inflation: places.rows > 0 ? inflationOf(atPlaces / atRows) : undefined };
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

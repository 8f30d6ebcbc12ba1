// A smooth kernel carries a steep slope on past the rows that hold the targets' extremes.
import type { Network } from "@rbf/core";
import {
  columnOf,
  createMatrix,
  evaluateNetwork,
  KdTree,
  rowOf,
  solveKernelSystem,
  type KernelSystem,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { clamp, leaveOneOutLoss } from "@rbf/core/internal";

// A fit that leaves this share of the variance unexplained has no grounds to go past the targets by
// more than this share of their range. That matters on small maps, which are mostly edge.
const [NOISY, OVERSHOOT] = [0.1, 0.15];
const [MOST_INPUTS, MOST_ROWS] = [3, 600];
// Of each target's least and greatest rows; and the neighbors that give each its directions.
const [EXTREME_ROWS, NEIGHBORS] = [4, 8];
// Places on the line from a neighbor, at -1, through the row, at 0.
const STEPS = [-0.5, 0.5, 1, 1.5, 2.5];

/** The greatest excess over a target's range, as a share of that range. */
function measureOvershoot(workspace: Workspace, { x, y }: Samples, network: Network): number {
  const tree = new KdTree(x);
  let most = 0;
  for (let o = 0; o < y.columns; o++) {
    const values = columnOf(y, o);
    const order = Array.from(values.keys()).sort((a, b) => values[a] - values[b]);
    const [low, high] = [values[order[0]], values[order.at(-1)!]];
    const places = [...order.slice(0, EXTREME_ROWS), ...order.slice(-EXTREME_ROWS)].flatMap((row) =>
      tree.nearest(x, row, NEIGHBORS + 1).rows.flatMap((neighbor) => {
        const [from, to] = [rowOf(x, neighbor), [...rowOf(x, row)]];
        return STEPS.flatMap((step) => to.map((value, k) => value + step * (value - from[k])));
      }),
    );
    const queries = createMatrix(places.length / x.columns, x.columns, Float64Array.from(places));
    const outputs = workspace.scoped(() =>
      columnOf(evaluateNetwork(workspace, network, queries), o),
    );
    for (const value of outputs)
      most = Math.max(most, Math.max(value - high, low - value) / (high - low) || 0);
  }
  return most;
}

/** From 0 to 1. It grows with the excess, so that like data gives like settings. */
export function* needForCalming(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
): Steps<number> {
  const { rows, columns } = samples.x;
  if (columns > MOST_INPUTS || rows > MOST_ROWS) return 0;
  const solution = yield* solveKernelSystem(workspace, samples, { ...system, leaveOneOut: rows });
  const doubt = clamp(leaveOneOutLoss(solution, samples) / NOISY - 1, 0, 1);
  if (!solution || doubt === 0) return 0;
  return (
    doubt * clamp(measureOvershoot(workspace, samples, solution.network) / OVERSHOOT - 1, 0, 1)
  );
}

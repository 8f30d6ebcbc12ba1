// Backward elimination: delete the units that are missed least, refine, and keep the result if BIC falls.
import type { Fitting } from "@rbf/core";
import {
  dot,
  layerOf,
  multiply,
  NormalEquations,
  pickRows,
  range,
  rowOf,
  sliceRows,
  solveCholesky,
  type Layer,
  type Steps,
} from "@rbf/core/fitting";
import { invertCholesky, pickValues } from "@rbf/core/internal";
import type { Refiner, Reporter, Scored } from "./refiner.js";

// Refining repairs the loss of a few units well, but not that of most of them.
const MOST_SHARE_REMOVED = 1 / 4;

/**
 * Deleting unit j and refitting the rest adds |w_j|² / inverse(H'H)_jj to the squared error: the
 * saliency of Optimal Brain Surgeon (Hassibi and Stork, 1993).
 */
function* withoutWeakest(refiner: Refiner, scored: Scored, count: number): Steps<Layer> {
  const { workspace } = refiner.settings;
  const { network } = scored;
  const layer = layerOf(network);
  const mark = workspace.mark();
  const equations = yield* NormalEquations.of(workspace, refiner.samples, layer, network.degree);
  const size = equations.unknowns;
  const terms = size - network.units;
  const upper = yield* refiner.factor(equations.gram(), scored);
  const weights = solveCholesky(workspace, upper, equations.rightSide());
  const inverse = yield* invertCholesky(workspace, upper);

  const pivotOf = (unit: number) => inverse.data[(terms + unit) * (size + 1)];
  const saliencyOf = (unit: number) => {
    const weight = rowOf(weights, terms + unit);
    return dot(weight, weight) / Math.abs(pivotOf(unit));
  };
  let kept = range(network.units);
  for (let removed = 1; removed <= count; removed++) {
    const weakest = kept.reduce((a, b) => (saliencyOf(b) < saliencyOf(a) ? b : a));
    kept = kept.filter((unit) => unit !== weakest);
    if (removed === count) break;
    workspace.scoped(() => {
      const [row, weight] = [inverse, weights].map((matrix) =>
        workspace.copy(sliceRows(matrix, terms + weakest, terms + weakest + 1)),
      );
      const downdate = { transposeA: true, factor: -1 / pivotOf(weakest) };
      multiply(workspace, row, weight, { ...downdate, addTo: weights });
      multiply(workspace, row, row, { ...downdate, addTo: inverse });
    });
    yield;
  }
  workspace.release(mark);
  return {
    ...layer,
    centers: pickRows(layer.centers, kept),
    widths: pickValues(network.widths, kept),
  };
}

export interface PruningSettings {
  /** Units beyond this many go whatever that costs. */
  readonly mostUnits?: number;
  /** How many units to try deleting first. It doubles on success and is halved on failure. */
  readonly batch?: number;
  readonly report?: Reporter;
}

export function* prune(
  refiner: Refiner,
  start: Scored,
  settings: PruningSettings,
): Fitting<Scored> {
  const { mostUnits = Infinity } = settings;
  let current = start;
  let hasFailed = false;
  for (let batch = settings.batch ?? 1; batch >= 1 && current.network.units > 1;) {
    const { units, degree } = current.network;
    const excess = units - mostUnits;
    const count = Math.min(
      excess > 0 ? Math.ceil(excess / 3) : batch,
      Math.ceil(MOST_SHARE_REMOVED * units),
    );
    const smaller = yield* refiner.fit(
      yield* withoutWeakest(refiner, current, count),
      degree,
      current.error,
    );
    if (excess > 0 || smaller.criterion < current.criterion) {
      current = smaller;
      batch = hasFailed || excess > 0 ? count : 2 * count;
      yield settings.report?.(current);
    } else {
      hasFailed = true;
      batch = Math.floor(count / 2);
    }
  }
  return current;
}

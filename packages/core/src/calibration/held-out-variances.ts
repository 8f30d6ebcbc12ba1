// Gives each held-out row the variance that it would have had as a query, without its group.
import { columnOf, type Matrix } from "../base/matrix.js";
import { median, moments } from "../base/statistics.js";
import { applyTransforms } from "../model/transforms.js";
import { fitVariance, KRIGING_SITES, krigingVariance } from "../model/uncertainty/kriging.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";
import { forEachNeighbors } from "../spatial/neighbors.js";
import { pointsOf, visitSites, type Sites } from "./sites.js";
import { learnVarianceCurve, noiseShare, varianceOfRoots } from "./variance-curve.js";

// Outputs have a spread of about 1, so an error below this is rounding.
const LEAST_ERROR = 1e-14;
// The kriging variance of so many rows sets the scale of the nugget.
const PROBES = 100;

/** Held-out rows, in the predictor's units. */
export interface HeldOutRows {
  /** Each one's place among the distinct rows. */
  readonly rows: Int32Array;
  readonly y: Matrix;
  readonly fitted: Matrix;
  readonly weights: Float64Array;
  /** Whether they have groups, other than sets of rows with equal inputs. */
  readonly isGrouped: boolean;
  /** Their outputs without their groups and then, if those are known, without only themselves. */
  readonly trials: readonly { readonly outputs: Matrix; readonly groups: ArrayLike<number> }[];
  /** How many times as large the errors are expected to be at the `places` in the gaps. */
  readonly inflation?: number;
  readonly places?: Matrix;
}

/** For each nugget, the kriging variance of each of the `rows` without its group. */
function krige(sites: Sites, groups: ArrayLike<number>, rows: Int32Array, nuggets: number[]) {
  const variances = nuggets.map(() => new Float64Array(rows.length));
  visitSites(sites, groups, rows, KRIGING_SITES, (i, points, near) =>
    nuggets.forEach((nugget, o) => (variances[o][i] = krigingVariance(points, near, nugget))),
  );
  return variances;
}

function krigePlaces(all: Sites, places: Matrix, nuggets: number[]) {
  const [queries, sites] = [applyTransforms(all.transforms, places), pointsOf(all)];
  const variances = nuggets.map(() => new Float64Array(places.rows));
  forEachNeighbors(queries, sites, { count: KRIGING_SITES }, (i, near) =>
    nuggets.forEach((nugget, o) => (variances[o][i] = krigingVariance(sites, near, nugget))),
  );
  return variances;
}

/**
 * For each output: its variance curve; for each trial of each row, the variance and the root error
 * relative to that; and for a survey, the kriging variances in its gaps and their stated variance.
 */
export function learnVariances(sites: Sites, held: HeldOutRows, spreads: readonly number[]) {
  const { rows, y, fitted, trials, places, inflation = 1 } = held;
  const errorsOf = (outputs: Matrix, o: number) =>
    columnOf(y, o).map((target, i) => target - outputs.data[i * y.columns + o]);
  const roots = spreads.map((_, o) =>
    trials.map(({ outputs }) =>
      errorsOf(outputs, o).map((error) => Math.sqrt(Math.abs(error) + LEAST_ERROR)),
    ),
  );
  // The noise shows best in the trials that are nearest to other rows.
  const nearest = trials.at(-1)!;
  const shares = spreads.map((_, o) =>
    noiseShare(errorsOf(nearest.outputs, o), errorsOf(fitted, o)),
  );
  const noiseless = median(krige(sites, nearest.groups, rows.subarray(0, PROBES), [0])[0]);
  // A mean has less noise than its rows, but is only a blurred sign of where they are.
  const nuggets = shares
    .map((share) => share / (1 - share))
    .map((odds) => noiseless * (sites.cells ? 1 + odds / POOLED_ROWS : odds));
  const krigings = trials.map(({ groups }) => krige(sites, groups, rows, nuggets));
  const atPlaces = places && krigePlaces(sites, places, nuggets);

  return spreads.map((spread, o) => {
    const [first, last] = [0, -1].map((at) => varianceOfRoots(roots[o].at(at)!));
    const curve = learnVarianceCurve(
      roots[o].map((own, t) => ({ roots: own, krigings: krigings[t][o] })),
      { nugget: nuggets[o], share: shares[o] * Math.min(last / first, 1), spread },
    );
    const variances = krigings.flatMap((trial) =>
      Array.from(trial[o], (kriging) => curve.noise + fitVariance(curve, kriging)),
    );
    const relative = variances.map(
      (variance, at) => roots[o][Math.floor(at / rows.length)][at % rows.length] / variance ** 0.25,
    );
    const squares = roots[o][0].map((root) => root ** 4);
    const stated = inflation ** 2 * moments(squares, held.weights).mean;
    return {
      curve,
      variances,
      roots: relative,
      gaps: atPlaces && { krigings: atPlaces[o], stated },
    };
  });
}

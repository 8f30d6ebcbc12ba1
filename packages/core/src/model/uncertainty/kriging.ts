// How well the rows around a point pin a fit down there: the variance of ordinary kriging from the
// nearest few. It depends on where the rows are, and not on their targets or on the trainer.
import { squaredDistance, type Matrix } from "../../base/matrix.js";
import type { Neighbors } from "../../spatial/kd-tree.js";
import type { VarianceCurve } from "./uncertainty.js";

/** Enough to surround a point in a few inputs. The last only marks the edge of the neighborhood. */
export const KRIGING_SITES = 17;
// The shares of these that a site gains as noise at half the edge's squared distance. More would
// smooth the variance further, but ignore sites that count.
const [NUGGET_TAPER, VARIOGRAM_TAPER] = [0.5, 0.01];
// The kriging variance beside a survey line is up to about this share of that in its gaps.
const ONSET = 0.25;

/** The distance to the power 1.75: nearly the smoothest variogram that needs no length scale. */
const variogram = (square: number) => square / Math.sqrt(Math.sqrt(Math.sqrt(square))) || 0;

const factor = new Float64Array(KRIGING_SITES ** 2);
const [toPoint, solved] = [0, 0].map(() => new Float64Array(KRIGING_SITES));

/**
 * With C the covariances of the differences between the sites' values and the point's, this is
 * 1 / (1' inv(C) 1). A site's noise grows without limit toward the edge, so that the variance does
 * not jump as sites come and go.
 */
export function krigingVariance(sites: Matrix, { rows, squares }: Neighbors, nugget: number) {
  const edge = squares[KRIGING_SITES - 1] ?? Infinity;
  let precision = 0;
  for (let i = 0; squares[i] < edge; i++) {
    toPoint[i] = variogram(squares[i]);
    const fading = (NUGGET_TAPER * nugget + VARIOGRAM_TAPER * toPoint[i]) * squares[i];
    const noise = nugget + 1e-9 * toPoint[i] + fading / (edge - squares[i]);
    // One row of Cholesky's factor of C, and one step of forward substitution.
    const row = i * KRIGING_SITES;
    let [pivot, rest] = [2 * toPoint[i] + noise, 1];
    for (let j = 0; j < i; j++) {
      const above = j * KRIGING_SITES;
      let entry =
        toPoint[i] + toPoint[j] - variogram(squaredDistance(sites, rows[i], sites, rows[j]));
      for (let k = 0; k < j; k++) entry -= factor[row + k] * factor[above + k];
      factor[row + j] = entry /= factor[above + j];
      pivot -= entry * entry;
      rest -= entry * solved[j];
    }
    factor[row + i] = Math.sqrt(Math.max(pivot, noise));
    solved[i] = rest / factor[row + i];
    precision += solved[i] ** 2;
  }
  // The nearest site alone sets a limit, which serves where all are at the edge, or one is at the point.
  return Math.min(1 / precision || 0, 2 * variogram(squares[0] ?? 1e300) + nugget);
}

/** The variance of the fit itself at a point with this kriging variance. */
export function fitVariance(curve: VarianceCurve, kriging: number): number {
  const ratio = kriging / curve.usual;
  const rise = curve.scale * ratio ** curve.power + curve.excess * Math.max(ratio - ONSET, 0);
  return 1 / (1 / rise + 1 / curve.sill);
}

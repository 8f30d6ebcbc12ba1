// Learns how one output's held-out errors divide into noise, and the fit's own variance.
import { median, moments, sum } from "../base/statistics.js";
import { complete, finished } from "../base/steps.js";
import { fitVariance } from "../model/uncertainty/kriging.js";
import type { VarianceCurve } from "../model/uncertainty/uncertainty.js";
import { searchSimplex } from "../optimize/simplex.js";

// The mean root of the size of a standard normal error.
const NORMAL_ROOT = 0.822;
// The roots of normal errors are close to gamma distributed with this shape.
const GAMMA_SHAPE = 4.5;
// The prior standard deviations of the logarithms of the noise, the usual variance of the fit, the
// power, and the headroom between that variance and the sill.
const DOUBTS = [1, 0.7, 0.35, 1.5];
// Neither part is at first taken to be less than these shares of the whole.
const [LEAST_NOISE_SHARE, LEAST_FIT_SHARE] = [1e-3, 0.02];
const LEAST_HEADROOM = 0.1;
// The sill is never reached, so a curve is raised to no more than this share of it.
const MOST_OF_SILL = 0.7;
// In sills: far more than the excess that reaches that share.
const MOST_EXCESS = 100;
// Four numbers need no more rows than this.
const MOST_ROWS = 600;

/** The variance of normal errors whose sizes have these roots. No outlier sways it. */
export function varianceOfRoots(roots: ArrayLike<number>): number {
  return (sum(roots) / roots.length / NORMAL_ROOT) ** 4;
}

/**
 * The share of the variance of held-out `errors` that is noise. For a Gaussian process the noise is
 * the mean product of a row's error and its residual. Signs in place of errors resist outliers.
 */
export function noiseShare(errors: Float64Array, residuals: Float64Array): number {
  const size = sum(errors.map(Math.abs));
  const alike = sum(residuals.map((residual, i) => residual * Math.sign(errors[i]))) / size;
  const share = Math.max(alike, (sum(residuals.map(Math.abs)) / size) ** 2);
  return Math.min(share || 0, 1 - LEAST_FIT_SHARE);
}

/** Held-out rows, by the roots of the sizes of their errors and their kriging variances. */
export interface Trials {
  readonly roots: Float64Array;
  readonly krigings: Float64Array;
}

/** The likeliest curve, from a first guess that `share` of the variance of the first trials is noise. */
export function learnVarianceCurve(
  trials: readonly Trials[],
  { nugget, share, spread }: { nugget: number; share: number; spread: number },
): VarianceCurve {
  const total = varianceOfRoots(trials[0].roots);
  const usual = median(trials[0].krigings) || 1;
  const [noise, own] = [Math.max(share, LEAST_NOISE_SHARE) * total, (1 - share) * total];
  // Far from every row a fit is about as wrong as the mean.
  const headroom = Math.max(spread ** 2 / total - 1, LEAST_HEADROOM) / (1 - share);
  const curveAt = (point: number[]): VarianceCurve => {
    const [atUsual, room] = [own * Math.exp(point[1]), headroom * Math.exp(point[3])];
    return {
      nugget,
      usual,
      excess: 0,
      noise: noise * Math.exp(point[0]),
      scale: atUsual * (1 + 1 / room),
      power: Math.exp(point[2]),
      sill: atUsual * (1 + room),
    };
  };
  const lossAt = (point: number[]) => {
    const curve = curveAt(point);
    let loss = sum(point.map((value, k) => (value / DOUBTS[k]) ** 2 / 2));
    for (const { roots, krigings } of trials) {
      for (let i = 0; i < Math.min(roots.length, MOST_ROWS); i++) {
        const deviation = Math.sqrt(curve.noise + fitVariance(curve, krigings[i]));
        const ratio = roots[i] / NORMAL_ROOT / Math.sqrt(deviation);
        loss += GAMMA_SHAPE * (ratio - 1 + Math.log(deviation ** 2 / total) / 4);
      }
    }
    return finished(loss);
  };
  const search = {
    start: DOUBTS.map(() => 0),
    steps: DOUBTS,
    limits: DOUBTS.map((doubt) => [-8 * doubt, 8 * doubt] as const),
    mostTrials: 120,
  };
  return curveAt(complete(searchSimplex(lossAt, search)).point);
}

/**
 * The curve, with as much `excess` as brings the mean variance at the `places` up to `wanted`.
 * They are given by their kriging variances.
 */
export function raiseCurve(curve: VarianceCurve, places: Float64Array, wanted: number) {
  const meanWith = (excess: number) =>
    moments(places.map((kriging) => fitVariance({ ...curve, excess }, kriging))).mean;
  const reachable = Math.min(wanted - curve.noise, curve.sill * MOST_OF_SILL);
  let [low, high] = [0, curve.sill * MOST_EXCESS];
  if (!(meanWith(low) < reachable)) return curve;
  while (high - low > 0.01 * high) {
    const middle = (low + high) / 2;
    if (meanWith(middle) < reachable) low = middle;
    else high = middle;
  }
  return { ...curve, excess: high };
}

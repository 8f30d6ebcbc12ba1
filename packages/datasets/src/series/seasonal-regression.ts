// Regresses a series on a repeating pattern, a trend and its latest values. Hundreds of lengths are
// tried, so each works on the columns' cross products and their sums at each phase of the pattern.
import { dot, moments } from "@rbf/core/fitting";

// A smooth season is found in far more noise with a few harmonics than with a level for each step.
const HARMONICS = 3;
// Cross products hold about this share of a column's sum of squares as rounding error.
const ROUNDING = 1e-11;

export interface SeasonalFit {
  readonly rows: number;
  /** The pattern's parameters, besides the mean. */
  readonly terms: number;
  /** The sum of squared errors with 0, 1, 2, … of the latest values. */
  readonly errors: readonly number[];
}

/** Takes the part along one unit vector out of the cross products, given each column's `parts`. */
function project(products: Float64Array[], parts: ArrayLike<number>): void {
  products.forEach((row, i) => {
    for (let j = i; j < row.length; j++) row[j] -= parts[i] * parts[j];
  });
}

/** A constant, then each harmonic's sine and cosine, orthonormal once weighted by `roots`. */
function harmonicBasis(roots: Float64Array): Float64Array[] {
  const basis: Float64Array[] = [];
  for (let term = 0; term <= 2 * HARMONICS; term++) {
    const frequency = (2 * Math.PI * Math.ceil(term / 2)) / roots.length;
    const wave = roots.map(
      (root, phase) => root * (term % 2 ? Math.sin : Math.cos)(frequency * phase),
    );
    for (const earlier of basis) {
      const share = dot(wave, earlier);
      earlier.forEach((value, phase) => (wave[phase] -= share * value));
    }
    const size = Math.sqrt(dot(wave, wave));
    basis.push(wave.map((value) => (size > Math.sqrt(ROUNDING) ? value / size : 0)));
  }
  return basis;
}

export class SeasonalRegression {
  readonly #times: Int32Array;
  /** The trend, the lags from 1 up, and the series itself, each scaled to a mean square near 1. */
  readonly #columns: Float64Array[];
  /** Only the upper triangle is used. */
  readonly #products: Float64Array[];

  constructor(observed: Float64Array, filled: Float64Array) {
    // The cube root is Said and Dickey's (1984) rate, at which an autoregression fits any ARMA noise.
    const lags = Math.floor(Math.cbrt(observed.length));
    // A line across a gap that ends at a value would give that value away.
    const times = [...observed.keys()].filter((time) =>
      Number.isFinite(observed[time] + observed[time - 1] + filled[time - lags]),
    );
    const { mean, deviation } = moments(times.map((time) => observed[time]));
    const lagged = (lag: number) =>
      Float64Array.from(times, (time) => (filled[time - lag] - mean) / (deviation || 1));
    const trend = Float64Array.from(times, (time) => (2 * time) / observed.length - 1);
    const columns = [trend, ...Array.from({ length: lags }, (_, i) => lagged(i + 1)), lagged(0)];
    this.#times = Int32Array.from(times);
    this.#columns = columns;
    this.#products = columns.map((a) => Float64Array.from(columns, (b) => dot(a, b)));
  }

  /** The fits with a pattern of this length: of one harmonic, two and so on, then of any shape. */
  fit(length: number): SeasonalFit[] {
    const phases = this.#times.map((time) => time % length);
    const rows = phases.length;
    const counts = new Float64Array(length);
    for (const phase of phases) counts[phase]++;
    const roots = counts.map(Math.sqrt);
    // Each column's part along the unit vector that is level on one phase, and 0 on the others.
    const parts = this.#columns.map((column) => {
      const totals = new Float64Array(length);
      for (let i = 0; i < phases.length; i++) totals[phases[i]] += column[i];
      return totals.map((total, phase) => total / (roots[phase] || 1));
    });
    const levels = counts.filter((count) => count > 0).length;

    const fits: SeasonalFit[] = [];
    const smooth = this.#products.map((row) => row.slice());
    harmonicBasis(roots).forEach((wave, terms) => {
      project(
        smooth,
        parts.map((column) => dot(column, wave)),
      );
      const isWhole = terms > 0 && terms % 2 === 0;
      if (isWhole && terms < levels - 1) fits.push({ rows, terms, errors: this.#errors(smooth) });
    });
    const free = this.#products.map((row) => row.slice());
    for (let phase = 0; phase < length; phase++)
      project(
        free,
        parts.map((column) => column[phase]),
      );
    return [...fits, { rows, terms: levels - 1, errors: this.#errors(free) }];
  }

  /** What is left of the last column as the others are taken in turn, by Cholesky's steps. */
  #errors(given: Float64Array[]): number[] {
    const products = given.map((row) => row.slice());
    const last = products.length - 1;
    const negligible = ROUNDING * this.#times.length;
    return products.slice(0, last).map((row, k) => {
      const size = Math.sqrt(row[k]);
      if (row[k] > negligible)
        project(
          products,
          row.map((value) => value / size),
        );
      return Math.max(products[last][last], negligible);
    });
  }
}

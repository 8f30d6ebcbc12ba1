// Picks lags with a linear autoregression, which costs far less than a network for each set.
import { dot, moments } from "@rbf/core/fitting";
import { indexOfMax } from "@rbf/core/internal";
import { examplesOf, featuresOf, type Recipe } from "./recipe.js";
import type { Series } from "./series.js";

const MOST_ROWS = 3000;
const MOST_CHOSEN = 12;
const ROWS_PER_LAG = 8;
const NEAR_LAGS = 24;
const MOST_NEAR_LAGS = 60;
const INPUT_LAGS = 12;

const count = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

function centered(values: number[]): Float64Array {
  const { mean, deviation } = moments(values);
  return Float64Array.from(values, (value) => (value - mean) / (deviation || 1));
}

/** A linear regression that takes its columns one at a time, by Gram-Schmidt. */
function stepwiseRegression(x: number[][], y: number[]) {
  const columns = x[0].map((_, j) => centered(x.map((row) => row[j])));
  const residual = centered(y);
  const negligible = 1e-12 * y.length;
  const error = () => dot(residual, residual) + negligible;
  return {
    error,
    /** The share of the error that each column would remove. */
    gains: () =>
      columns.map((column) => {
        const size = dot(column, column);
        return size > negligible ? dot(column, residual) ** 2 / size / error() : 0;
      }),
    take: (index: number) => {
      const direction = columns[index].slice();
      const size = dot(direction, direction);
      for (const vector of size > negligible ? [residual, ...columns] : []) {
        const share = dot(vector, direction) / size;
        for (let i = 0; i < vector.length; i++) vector[i] -= share * direction[i];
      }
    },
  };
}

/** The indexes of the columns worth having by BIC, starting with the `forced` ones. */
function selectColumns(x: number[][], y: number[], forced: number[]): number[] {
  const rows = y.length;
  const regression = stepwiseRegression(x, y);
  const chosen = [...forced];
  forced.forEach(regression.take);
  while (chosen.length < forced.length + Math.min(MOST_CHOSEN, rows / ROWS_PER_LAG) - 1) {
    const gains = regression.gains();
    const best = indexOfMax(gains);
    if (gains[best] < 1 - rows ** (-1 / rows)) break;
    regression.take(best);
    chosen.push(best);
  }
  return chosen;
}

/** How many of the latest values a linear autoregression of the plain series wants, by AIC. */
export function selectOrder(series: Series): number {
  const most = Math.min(MOST_CHOSEN, Math.ceil(series.filled.length / ROWS_PER_LAG));
  const recipe: Recipe = { difference: "none", season: 0, lags: count(1, most), inputLags: {} };
  const { x, y } = examplesOf({ ...series, inputs: [] }, recipe, MOST_ROWS);
  if (y.length === 0) return 1;
  const regression = stepwiseRegression(x, y);
  const merits = recipe.lags.map((lag) => {
    regression.take(lag - 1);
    return -y.length * Math.log(regression.error()) - 2 * lag;
  });
  return indexOfMax(merits) + 1;
}

/** Fills in whichever of the recipe's `lags` and `inputLags` are not given. */
export function selectLags(
  series: Series,
  given: Pick<Recipe, "difference" | "season"> & Partial<Recipe>,
): Recipe {
  const { season } = given;
  const length = series.filled.filter(Number.isFinite).length;
  const reach = (length - (given.difference === "seasonal" ? season : 0)) / 3;
  const near = count(1, season < MOST_NEAR_LAGS ? Math.max(NEAR_LAGS, season + 1) : NEAR_LAGS);
  const lags = new Set([...near, ...(season ? count(season - 1, season + 1) : [])]);
  const isInReach = (lag: number) => lag <= Math.max(1, reach);
  const offered = series.inputs.map(
    ({ name, isKnownAhead }) =>
      [name, count(isKnownAhead ? 0 : 1, INPUT_LAGS).filter(isInReach)] as const,
  );
  const pool: Recipe = {
    ...given,
    lags: given.lags ?? [...lags].filter(isInReach),
    inputLags: given.inputLags ?? Object.fromEntries(offered),
  };
  const { x, y } = examplesOf(series, pool, MOST_ROWS);
  if (y.length === 0) return pool;

  const features = featuresOf(series, pool);
  const forced = features.flatMap(({ source }, j) =>
    (source < 0 ? given.lags || j === 0 : given.inputLags) ? j : [],
  );
  const chosen = selectColumns(x, y, forced).sort((a, b) => a - b);
  const lagsOf = (source: number) =>
    chosen.flatMap((j) => (features[j].source === source ? features[j].lag : []));
  const inputLags = series.inputs.map(({ name }, source) => [name, lagsOf(source)] as const);
  return { ...pool, lags: lagsOf(-1), inputLags: Object.fromEntries(inputLags) };
}

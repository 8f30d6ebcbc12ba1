// How a series becomes a regression problem, and how predictions become forecasts again.
import type { ArrayData, Matrix, Model } from "@rbf/core";
import { createMatrix } from "@rbf/core/fitting";
import { lagName } from "./lags.js";
import { before, floorOf, type Series } from "./series.js";

/** What is predicted: the value, its change, or its change less the same a season before. */
export type Difference = "none" | "first" | "seasonal";

/** The settings of a forecast. Given back as options, they repeat it without a search. */
export interface Recipe {
  readonly difference: Difference;
  /** 0 for none. */
  readonly season: number;
  readonly lags: readonly number[];
  /** For each input, by name. */
  readonly inputLags: Readonly<Record<string, readonly number[]>>;
}

type Differencing = Pick<Recipe, "difference" | "season">;
type Reader = (time: number) => number;

/** The part of a value that differencing takes away. */
function baseline({ difference, season }: Differencing, at: Reader, time: number): number {
  if (difference === "none") return 0;
  return at(time - 1) + (difference === "seasonal" ? at(time - season) - at(time - season - 1) : 0);
}

function differenced(recipe: Differencing, at: Reader, time: number): number {
  return at(time) - baseline(recipe, at, time);
}

/** The model's inputs. Source -1 is the series itself, and the others are its `inputs`. */
export function featuresOf({ name, inputs }: Series, { lags, inputLags }: Recipe) {
  return [{ name }, ...inputs].flatMap((each, i) =>
    (i === 0 ? lags : inputLags[each.name]).map((lag) => ({
      name: lagName(each.name, lag),
      source: i - 1,
      lag,
    })),
  );
}

/** Reads each input as it was known at time `origin`. */
function inputReaders({ inputs }: Series, origin: number): Reader[] {
  return inputs.map(({ values, isKnownAhead }) => {
    const last = isKnownAhead ? values.length - 1 : origin;
    return (time) => values[Math.min(time, last)];
  });
}

/** The one-step examples, at most the latest `most`. */
export function examplesOf(series: Series, recipe: Recipe, most = Infinity) {
  const { observed, filled } = series;
  const features = featuresOf(series, recipe);
  const own: Reader = (time) => filled[time];
  const others = inputReaders(series, filled.length - 1);
  const [rows, y]: [number[][], number[]] = [[], []];
  for (let time = filled.length - 1; time > 0 && rows.length < most; time--) {
    // A line across a gap that ends at the target would give the target away.
    if (Number.isNaN(observed[time] + observed[time - 1])) continue;
    const row = features.map(({ source, lag }) =>
      differenced(recipe, others[source] ?? own, time - lag),
    );
    const target = differenced(recipe, own, time);
    if (!Number.isFinite(target) || !row.every(Number.isFinite)) continue;
    rows.push(row);
    y.push(target);
  }
  const names = { inputNames: features.map(({ name }) => name), targetNames: [series.name] };
  return { x: rows.reverse(), y: y.reverse(), ...names } satisfies ArrayData;
}

/** A row of `horizon` forecasts from each origin, each step fed by the steps before it. */
export function rollForward(
  model: Model<"number">,
  series: Series,
  recipe: Recipe,
  origins: readonly number[],
  horizon: number,
): Matrix {
  const features = featuresOf(series, recipe);
  const floor = floorOf(before(series, origins[0] + 1));
  const paths = createMatrix(origins.length, horizon);
  const views = origins.map((origin, i) => ({
    own: (time: number) =>
      time <= origin ? series.filled[time] : paths.data[i * horizon + time - origin - 1],
    others: inputReaders(series, origin),
  }));
  const x = createMatrix(origins.length, features.length);
  for (let step = 0; step < horizon; step++) {
    views.forEach(({ own, others }, i) => {
      features.forEach(({ source, lag }, j) => {
        const time = origins[i] + 1 + step - lag;
        x.data[i * x.columns + j] = differenced(recipe, others[source] ?? own, time);
      });
    });
    model.predict(x).forEach((change, i) => {
      const value = change + baseline(recipe, views[i].own, origins[i] + 1 + step);
      paths.data[i * horizon + step] = Math.max(floor, value);
    });
  }
  return paths;
}

// Fits the start of a series and forecasts the rest of it from one moment after another.
import {
  describeSchema,
  RbfError,
  train,
  type Model,
  type Trainer,
  type TrainOptions,
} from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { examplesOf, rollForward, type Recipe } from "./recipe.js";
import { before, type Series } from "./series.js";

const FEWEST_EXAMPLES = 3;
const MOST_FORECASTS = 100_000;
const FEWEST_ORIGINS = 20;

/** A trainer with its options. */
export interface Fitter {
  readonly trainer: Trainer;
  readonly options?: TrainOptions;
}

export function fitSeries(
  { trainer, options }: Fitter,
  series: Series,
  recipe: Recipe,
  mostRows?: number,
): Model<"number"> {
  const examples = examplesOf(series, recipe, mostRows);
  if (examples.y.length < FEWEST_EXAMPLES) {
    const message = `The lags leave only ${counted(examples.y.length, "value")} of "${series.name}" to learn from. Give a longer series, fewer gaps or shorter lags.`;
    throw new RbfError("bad-data", message, { option: "lags" });
  }
  const inTimeOrder = describeSchema(trainer.options).find(({ role }) => role === "series");
  return train(trainer, examples, {
    ...(inTimeOrder && { [inTimeOrder.name]: true }),
    ...options,
    task: "regression",
  });
}

/** One forecast of a value that was then observed. */
export interface Outcome {
  readonly origin: number;
  readonly actual: number;
  readonly predicted: number;
}

/** The outcomes for each number of steps ahead, of a fit to what came before time `start`. */
export function runTrial(
  fitter: Fitter,
  series: Series,
  recipe: Recipe,
  { start, horizon, mostRows }: { start: number; horizon: number; mostRows?: number },
): Outcome[][] {
  const { observed } = series;
  const model = fitSeries(fitter, before(series, start), recipe, mostRows);
  const isObserved = (time: number) => Number.isFinite(observed[time]);
  const steps = Math.min(horizon, observed.length - start);
  const all = [...observed.keys()].slice(start - 1, -1).filter(isObserved);
  const stride = Math.ceil(all.length / Math.max(FEWEST_ORIGINS, MOST_FORECASTS / steps));
  const origins = all.filter((_, i) => i % stride === 0);
  const paths = rollForward(model, series, recipe, origins, steps).data;
  return Array.from({ length: steps }, (_, step) =>
    origins.flatMap((origin, i) => {
      const time = origin + step + 1;
      return isObserved(time)
        ? { origin, actual: observed[time], predicted: paths[i * steps + step] }
        : [];
    }),
  );
}

export function rmseOf(outcomes: readonly Outcome[]): number {
  const squares = outcomes.reduce((total, each) => total + (each.predicted - each.actual) ** 2, 0);
  return Math.sqrt(squares / outcomes.length);
}

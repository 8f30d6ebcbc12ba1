import { RbfError, type Model, type Trainer, type TrainOptions } from "@rbf/core";
import { quantile } from "@rbf/core/internal";
import { chooseRecipe, type RecipeOptions } from "./choose-recipe.js";
import { rollForward, type Recipe } from "./recipe.js";
import { before, floorOf, readSeries, requireWhole, splitTime, type SeriesData } from "./series.js";
import { fitSeries, rmseOf, runTrial, type Fitter, type Outcome } from "./trial.js";

const MOST_STEPS = 100_000;

export interface ForecastOptions<Input = object> extends RecipeOptions {
  /** How many steps to forecast; 1 by default. */
  readonly horizon?: number;
  /** The options of each fit. */
  readonly training?: TrainOptions<Input>;
}

export interface Forecast {
  /** The `horizon` values that follow the series. */
  readonly values: Float64Array;
  /** The least that a forecast may be: 0 for a series like a count, otherwise -Infinity. */
  readonly floor: number;
  readonly recipe: Recipe;
  /** Predicts one step of the differenced series from its lags. */
  readonly model: Model<"number">;
}

/** Continues a series, feeding each forecast back in to make the next. */
export function forecast<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: SeriesData,
  options: ForecastOptions<NoInfer<Input>> = {},
): Forecast {
  const { horizon = 1 } = options;
  requireWhole("horizon", horizon, 1, MOST_STEPS);
  const fitter = { trainer, options: options.training } as Fitter;
  const series = readSeries(data);
  const recipe = chooseRecipe(fitter, series, options, horizon);
  const model = fitSeries(fitter, series, recipe);
  // A gap at the end is forecast through.
  const origin = series.observed.findLastIndex((value) => !Number.isNaN(value));
  const steps = series.observed.length - 1 - origin + horizon;
  const values = rollForward(model, series, recipe, [origin], steps).data.slice(-horizon);
  return { values, floor: floorOf(series), recipe, model };
}

export interface BacktestOptions<Input = object> extends ForecastOptions<Input> {
  /** The share of the series, at its end, that is tested; 0.2 by default. */
  readonly testShare?: number;
  /** The share of the errors that `margin` covers; 0.9 by default. */
  readonly level?: number;
}

/** The errors of the forecasts made a number of steps ahead. Each is an RMSE. */
export interface BacktestStep {
  readonly ahead: number;
  readonly forecasts: number;
  readonly rmse: number;
  /** Of repeating the last value. */
  readonly naive: number;
  /** Of repeating the last season, if there is one. */
  readonly seasonalNaive?: number;
  /** The size that a new error should stay within at `level`, if enough were seen to tell. */
  readonly margin?: number;
}

export interface Backtest {
  /** The first time tested. Nothing from then on had a part in the fit or its settings. */
  readonly start: number;
  readonly recipe: Recipe;
  /** From one step ahead to `horizon`, or as far as the tested part reaches. */
  readonly steps: readonly BacktestStep[];
}

function requireShare(option: string, value: number, most: number): void {
  if (value > 0 && value <= most) return;
  const message = `Option "${option}" cannot be ${value}. Give a number above 0, up to ${most}.`;
  throw new RbfError("bad-option", message, { option });
}

/** The split conformal quantile of the errors' sizes. */
function marginOf(outcomes: readonly Outcome[], level: number): number | undefined {
  const rank = Math.ceil(level * (outcomes.length + 1));
  if (rank > outcomes.length) return undefined;
  const sizes = outcomes.map(({ actual, predicted }) => Math.abs(predicted - actual));
  return quantile(sizes, (rank - 1) / Math.max(1, sizes.length - 1));
}

/** Fits the start of a series, and forecasts the rest in time order beside the naive forecasts. */
export function backtest<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: SeriesData,
  options: BacktestOptions<NoInfer<Input>> = {},
): Backtest {
  const { horizon = 1, testShare = 0.2, level = 0.9 } = options;
  requireWhole("horizon", horizon, 1, MOST_STEPS);
  requireShare("testShare", testShare, 0.5);
  requireShare("level", level, 0.999);
  const fitter = { trainer, options: options.training } as Fitter;
  const series = readSeries(data);
  const start = splitTime(series, testShare);
  const recipe = chooseRecipe(fitter, before(series, start), options, horizon);
  const { season } = recipe;

  const steps = runTrial(fitter, series, recipe, { start, horizon }).map((outcomes, step) => {
    const rmseOfRepeating = (back: number) =>
      rmseOf(outcomes.map((each) => ({ ...each, predicted: series.filled[each.origin - back] })));
    return {
      ahead: step + 1,
      forecasts: outcomes.length,
      rmse: rmseOf(outcomes),
      naive: rmseOfRepeating(0),
      seasonalNaive: season ? rmseOfRepeating(season - 1 - (step % season)) : undefined,
      margin: marginOf(outcomes, level),
    };
  });
  return { start, recipe, steps: steps.filter(({ forecasts }) => forecasts > 0) };
}

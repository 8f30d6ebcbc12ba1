// Settles the lags and the differencing by forecasting the end of the series from its start.
import { isRbfError, RbfError } from "@rbf/core";
import { extent, sum } from "@rbf/core/fitting";
import { selectLags, selectOrder } from "./lag-selection.js";
import { listLags, type Lags } from "./lags.js";
import type { Difference, Recipe } from "./recipe.js";
import { findSeason } from "./season.js";
import { before, requireWhole, splitTime, type Series } from "./series.js";
import { rmseOf, runTrial, type Fitter } from "./trial.js";

const VALIDATION_SHARE = 0.25;
const MOST_VALIDATION_ROWS = 800;
const DRIFT_SHARE = 0.3;
// Linear selection cannot see a lag that acts only through a curve, so a few are always tried.
const SHORT_RUN = 3;
const DIFFERENCES: readonly Difference[] = ["none", "first", "seasonal"];

/** Whatever is left out is chosen from the data. */
export interface RecipeOptions {
  readonly lags?: Lags;
  /** The lags of every input, or of each by name. Lag 0 needs an input that is known ahead. */
  readonly inputLags?: Lags | Recipe["inputLags"];
  readonly difference?: Difference;
  /** The steps in a season; 0 for none. */
  readonly season?: number;
}

function readInputLags({ inputs }: Series, given: NonNullable<RecipeOptions["inputLags"]>) {
  const isShared = typeof given === "number" || Array.isArray(given);
  const entries = inputs.map(({ name, source, isKnownAhead }) => {
    const byName = given as Recipe["inputLags"];
    const lags = isShared ? (given as Lags) : (byName[name] ?? byName[source] ?? []);
    return [name, listLags(lags, "inputLags", isKnownAhead ? 0 : 1)] as const;
  });
  return Object.fromEntries(entries);
}

/** A network knows only the values it has seen, and a series that has left them will do so again. */
function drifts({ observed }: Series, start: number): boolean {
  const [low, high] = extent(observed.subarray(0, start));
  const later = observed.subarray(start);
  return later.filter((value) => value < low || value > high).length > DRIFT_SHARE * later.length;
}

function differencesFor({ difference }: RecipeOptions, season: number, isDrifting: boolean) {
  const possible = DIFFERENCES.filter((each) => season > 0 || each !== "seasonal");
  if (difference === undefined) return possible.filter((each) => !isDrifting || each !== "none");
  if (possible.includes(difference)) return [difference];
  const [option, remedy] = DIFFERENCES.includes(difference)
    ? ["season", "No season was found, so give its length"]
    : ["difference", `Give one of: ${DIFFERENCES.join(", ")}`];
  throw new RbfError("bad-option", `Option "difference" cannot be "${difference}". ${remedy}.`, {
    option,
  });
}

export function chooseRecipe(
  fitter: Fitter,
  series: Series,
  options: RecipeOptions,
  horizon: number,
): Recipe {
  const season = options.season ?? findSeason(series);
  if (season !== 0) requireWhole("season", season, 2, Math.floor(series.observed.length / 2));
  const lags = options.lags === undefined ? undefined : listLags(options.lags, "lags");
  const inputLags =
    options.inputLags === undefined ? undefined : readInputLags(series, options.inputLags);
  const start = splitTime(series, VALIDATION_SHARE);
  const past = before(series, start);
  const differences = differencesFor(options, season, drifts(series, start));
  const candidates = differences.flatMap((difference) => {
    // Scattered lags suit one step, and an unbroken run of them often keeps a cycle going better.
    const runs = lags || difference !== "none" ? [] : [SHORT_RUN, selectOrder(past)];
    const lists = [lags, ...[...new Set(runs)].map((length) => listLags(length, "lags"))];
    return lists.map((each) => ({ difference, season, lags: each, inputLags }));
  });
  if (candidates.length === 1) return selectLags(series, candidates[0]);

  const scores = candidates.map((candidate) => {
    try {
      const settings = { start, horizon, mostRows: MOST_VALIDATION_ROWS };
      const trial = runTrial(fitter, series, selectLags(past, candidate), settings);
      // In logarithms the far steps, whose errors are larger, count no more than the near ones.
      return sum(trial.map((outcomes) => (outcomes.length ? Math.log(rmseOf(outcomes)) : 0)));
    } catch (error) {
      // Too few rows for this candidate, or forecasts that ran away.
      if (isRbfError(error) && /^(bad-data|numerical)$/.test(error.code)) return Infinity;
      throw error;
    }
  });
  const best = scores.reduce((least, score, i) => (score < scores[least] ? i : least), 0);
  return selectLags(series, candidates[best]);
}

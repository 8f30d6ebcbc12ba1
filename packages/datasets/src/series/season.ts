// A season is a repeating pattern that explains more of a series than a trend and an
// autoregression do: an F test for each length and shape, with Bonferroni's correction for trying
// so many. The autoregression keeps slow noise from passing for a season, and from hiding one.
import { sum } from "@rbf/core/fitting";
import { indexOfMax } from "@rbf/core/internal";
import { SeasonalRegression, type SeasonalFit } from "./seasonal-regression.js";
import type { Series } from "./series.js";

const LONGEST_SEASON = 400;
const MOST_VALUES = 4000;
const FEWEST_CYCLES = 2.5;
/** The share of series with no season that may be given one. */
const FALSE_ALARMS = 0.02;
// Many lags could mimic a smooth season, so past the first few they span only this share of it.
const LAGGED_SHARE = 1 / 8;
const LEAST_LAGS = 3;
/** The steps in an hour, a day, a week or a year, at the usual rates of sampling. */
const CALENDAR_SEASONS = [4, 5, 7, 12, 24, 48, 52, 60, 96, 144, 168, 288, 336, 365];

/** A length's prior chance. Half of all goes to the calendar's, and short ones are likelier. */
function priorOf(length: number): number {
  const ofCalendar = CALENDAR_SEASONS.includes(length) ? 1 / length : 0;
  const calendarTotal = sum(CALENDAR_SEASONS.map((each) => 1 / each));
  return (1 / (length * (length - 1)) + ofCalendar / calendarTotal) / 2;
}

/**
 * The F test's chance that `terms` useless terms leave at most this `share` of the squared error.
 * The incomplete beta function is a finite sum for an even count; an odd one is rounded up.
 */
function chanceOfShare(share: number, terms: number, degreesOfFreedom: number): number {
  const half = degreesOfFreedom / 2;
  const series = [share ** half];
  for (let j = 1; j < terms / 2; j++)
    series.push((series[j - 1] * (1 - share) * (half + j - 1)) / j);
  return sum(series);
}

/** A fit beside a plainer one, at the number of lags up to `mostLags` that AIC picks. */
function compare({ terms, errors, rows }: SeasonalFit, plain: SeasonalFit, mostLags = Infinity) {
  // The mean and the trend take two more.
  const free = rows - terms - 2;
  const merits = errors.slice(0, mostLags + 1).map((error, n) => -free * Math.log(error) - 2 * n);
  const lags = indexOfMax(merits);
  return { lags, error: errors[lags], share: errors[lags] / plain.errors[lags], free: free - lags };
}

function pValueOf(fit: SeasonalFit, plain: SeasonalFit, length: number): number {
  const { share, free } = compare(fit, plain, Math.max(LEAST_LAGS, LAGGED_SHARE * length));
  // Beside lagged values the F test is too eager when cycles are few. This Bartlett correction
  // brought its false alarms to the stated share on simulated noise of 30 to 150 values.
  const corrected = share ** (fit.rows / (fit.rows + length));
  return free > 0 ? chanceOfShare(corrected, fit.terms - plain.terms, free) : 1;
}

/** Minus half of BIC, but with the pattern's terms priced by their F ratio, as in empirical Bayes. */
function logEvidence(fit: SeasonalFit, plain: SeasonalFit): number {
  const { terms, rows } = fit;
  const { lags, error, share, free } = compare(fit, plain);
  const price = terms * Math.log1p(((1 / share - 1) * free) / terms) + lags * Math.log(rows);
  return -(rows * Math.log(error / free) + price) / 2;
}

/** The length of the series' season, or 0 if it has none. */
export function findSeason(series: Pick<Series, "observed" | "filled">): number {
  const [observed, filled] = [series.observed, series.filled].map((all) => all.slice(-MOST_VALUES));
  const longest = Math.min(LONGEST_SEASON, Math.floor(observed.length / FEWEST_CYCLES));
  const regression = new SeasonalRegression(observed, filled);
  const [plain] = regression.fit(1);
  const passed: { length: number; evidence: number }[] = [];
  for (let length = 2; length <= longest; length++) {
    const fits = regression.fit(length);
    for (const fit of fits) {
      const isSignificant =
        pValueOf(fit, plain, length) < (FALSE_ALARMS * priorOf(length)) / fits.length;
      if (isSignificant) passed.push({ length, evidence: logEvidence(fit, plain) });
    }
  }
  if (passed.length === 0) return 0;
  const likeliest =
    passed[indexOfMax(passed.map(({ length, evidence }) => Math.log(priorOf(length)) + evidence))];
  // A season's multiples pass too, and must earn their further terms with no help from the prior.
  const divisors = passed.filter(({ length }) => likeliest.length % length === 0);
  const season = divisors[indexOfMax(divisors.map(({ evidence }) => evidence))].length;
  // The week is the season only if its days differ from one another.
  const anyShape = (length: number) => regression.fit(length).at(-1)!;
  const week = 7 * season;
  const isWeekly =
    week <= longest &&
    pValueOf(anyShape(week), anyShape(season), week) < FALSE_ALARMS * priorOf(week);
  return isWeekly ? week : season;
}

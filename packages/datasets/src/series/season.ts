// A season is a lag at which the series differs from itself much less than at the lags before it:
// the cumulative mean normalized difference of de Cheveigné and Kawahara's YIN (2002). Taking the
// variance of the differences, and not their mean square, keeps a trend from hiding it.
import { moments } from "@rbf/core/fitting";

const LONGEST_SEASON = 400;
const MOST_VALUES = 4000;
const FEWEST_CYCLES = 2.5;
const DEEP_DIP = 0.55;
// A day's dip is nearly as deep as a week's; the week is the season only if it is much deeper.
const MUCH_DEEPER = 0.6;

/** The length of the series' season, or 0 if it has none. */
export function findSeason(observed: Float64Array): number {
  const values = observed.subarray(Math.max(0, observed.length - MOST_VALUES));
  const longest = Math.min(LONGEST_SEASON, Math.floor(values.length / FEWEST_CYCLES));
  const variances = [0];
  const depths = [1];
  for (let lag = 1, total = 0; lag <= longest + 1; lag++) {
    const changes = values.subarray(lag).map((value, time) => value - values[time]);
    const { mean, deviation } = moments(changes.filter((change) => !Number.isNaN(change)));
    // The changes along a straight line differ by rounding alone.
    variances.push(deviation ** 2 + (1e-9 * mean) ** 2);
    total += variances[lag];
    depths.push((variances[lag] * lag) / total);
  }
  let season = 0;
  for (let lag = 2; lag <= longest; lag++) {
    const near = variances.slice(Math.ceil(0.7 * lag), Math.floor(1.3 * lag) + 2);
    const isDip = variances[lag] <= Math.min(...near, variances[lag - 1]);
    const bar = season ? MUCH_DEEPER * depths[season] - 0.01 : DEEP_DIP;
    if (isDip && depths[lag] < bar) season = lag;
  }
  return season;
}

import { forecastFigure, toSvg } from "@rbf/plot";
import type { ForecastPoint } from "./summary.js";
import type { Timeline } from "./timeline.js";

const FEWEST_PAST_STEPS = 120;
const PAST_STEPS_PER_FORECAST = 6;

/** The recent past and the forecast, as SVG. */
export function drawForecast(
  { name, series }: { name: string; series: Float64Array },
  timeline: Timeline,
  points: readonly ForecastPoint[],
): string {
  const past = Math.max(FEWEST_PAST_STEPS, PAST_STEPS_PER_FORECAST * points.length);
  const first = Math.max(0, series.length - past);
  const length = series.length - first + points.length;
  const band = { low: points.map(({ lower }) => lower), high: points.map(({ upper }) => upper) };
  const figure = forecastFigure({
    name,
    history: [...series.subarray(first)],
    forecast: points.map(({ forecast }) => forecast),
    ...(band.low.every(Number.isFinite) && band),
    times: Array.from({ length }, (_, i) => timeline.timeAt(first + i)),
    dates: timeline.isDates,
    timeName: timeline.name,
  });
  return toSvg(figure);
}

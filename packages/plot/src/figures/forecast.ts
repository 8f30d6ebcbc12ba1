import { RbfError } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import type { Figure, Mark, Numbers } from "../figure.js";
import { spanOf } from "./span.js";

export interface ForecastSeries {
  /** What is forecast. */
  readonly name?: string;
  /** The values so far, oldest first. NaN marks a gap. */
  readonly history: Numbers;
  readonly forecast: Numbers;
  /** The edges of a band around the forecast. */
  readonly low?: Numbers;
  readonly high?: Numbers;
  /** The time of each value of the history and then of the forecast. By default 1, 2, 3, … */
  readonly times?: Numbers;
  /** The times are milliseconds since 1970 UTC. */
  readonly dates?: boolean;
  readonly timeName?: string;
}

// A long history would squeeze the forecast into a few pixels.
const MOST_HISTORY_PER_STEP = 12;
const LEAST_HISTORY = 120;

function requireLength(option: string, values: Numbers | undefined, length: number): void {
  if (values?.length === length) return;
  const message = `"${option}" has ${counted(values?.length ?? 0, "value")}. Give ${length}.`;
  throw new RbfError("bad-shape", message, { option });
}

/** The recent history of a series, its forecast and, if given, a band around that. */
export function forecastFigure(series: ForecastSeries): Figure {
  const { name = "Value", history, forecast, low, high, dates } = series;
  const length = history.length + forecast.length;
  const times = Array.from(series.times ?? Array.from({ length }, (_, i) => i + 1));
  requireLength("times", times, length);
  const start = Math.max(
    0,
    history.length - Math.max(LEAST_HISTORY, MOST_HISTORY_PER_STEP * forecast.length),
  );
  const past = Array.from(history).slice(start);
  // The forecast starts from the last value, so that the lines meet.
  const x = times.slice(Math.max(history.length - 1, 0));
  const joined = (values: Numbers) => [...past.slice(-1), ...Array.from(values)];

  const marks: Mark[] = [
    {
      kind: "line",
      x: times.slice(start, history.length),
      y: past,
      ink: "text",
      thin: true,
      label: "History",
    },
    { kind: "line", x, y: joined(forecast), ink: "fit", label: "Forecast" },
  ];
  if (low ?? high) {
    requireLength("low", low, forecast.length);
    requireLength("high", high, forecast.length);
    marks.unshift({
      kind: "band",
      x,
      low: joined(low!),
      high: joined(high!),
      ink: "fit",
      opacity: 0.18,
      label: "Interval",
    });
  }
  return {
    title: `Forecast of ${name}`,
    note:
      start > 0
        ? `After the last ${past.length} of ${counted(history.length, "value")}`
        : undefined,
    x: {
      label: series.timeName ?? (dates ? "Date" : "Time"),
      span: spanOf([times.slice(start)], 0.01),
      scale: dates ? "date" : times.every(Number.isInteger) ? "count" : undefined,
    },
    y: { label: name, span: spanOf([past, forecast, low ?? [], high ?? []]) },
    marks,
  };
}

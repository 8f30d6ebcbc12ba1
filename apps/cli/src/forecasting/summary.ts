import { counted } from "@rbf/core/internal";
import type { Backtest, BacktestStep, Forecast } from "@rbf/datasets";
import { formatDigits, formatNumber, formatShare, formatTable } from "../terminal/text.js";

const MOST_STEPS_SHOWN = 12;
const DIFFERENCES = {
  none: "the value",
  first: "the change from the step before",
  seasonal: "the change from the step before, less that a season earlier",
};

export function formatRecipe({ recipe, model: { report } }: Forecast, name: string): string {
  const sources = [[name, recipe.lags] as const, ...Object.entries(recipe.inputLags)];
  const lags = sources.map(([source, list]) => `${source}: ${list.join(", ") || "none"}`);
  return formatTable(
    [
      ["Series", name],
      ["Model", `${report.trainer}: ${counted(report.units, `${report.kernel} unit`)}`],
      ["Predicts", DIFFERENCES[recipe.difference]],
      ["Lags", lags.join("; ")],
      ["Season", recipe.season ? counted(recipe.season, "step") : "none"],
    ],
    2,
  );
}

function verdict({ rmse, naive, seasonalNaive = Infinity }: BacktestStep): string {
  const best = Math.min(naive, seasonalNaive);
  const change = Math.round(100 * Math.abs(rmse / best - 1));
  return best > 0 ? `${change}% ${rmse <= best ? "better" : "worse"}` : "";
}

export function formatBacktest({ steps, recipe }: Backtest, since: string): string {
  const stride = Math.ceil(steps.length / MOST_STEPS_SHOWN);
  const shown = steps.filter((_, i) => i % stride === 0 || i === steps.length - 1);
  const rivals = recipe.season ? ["naive", "seasonal naive"] : ["naive"];
  const rows = shown.map((step) => [
    String(step.ahead),
    ...[step.rmse, step.naive, step.seasonalNaive ?? []].flat().map(formatNumber),
    verdict(step),
  ]);
  const heading = [
    "ahead",
    "model",
    ...rivals,
    recipe.season ? "against the better" : "against it",
  ];
  const title = `Backtest from ${since}, which the fit and its settings did not see (RMSE)`;
  return `${title}\n${formatTable([heading, ...rows], 0)}`;
}

/** `lower` and `upper` are NaN where the backtest saw too few errors. */
export interface ForecastPoint {
  readonly time: string | number;
  readonly forecast: number;
  readonly lower: number;
  readonly upper: number;
}

export function formatPoints(points: readonly ForecastPoint[], timeName: string, level: number) {
  const rows = points.map(({ time, forecast, lower, upper }) => [
    String(time),
    ...[forecast, lower, upper].map((value) => (Number.isNaN(value) ? "" : formatDigits(value, 5))),
  ]);
  const title = `Forecast, with a ${formatShare(level)} band where the backtest saw enough errors`;
  return `${title}\n${formatTable([[timeName, "forecast", "lower", "upper"], ...rows])}`;
}

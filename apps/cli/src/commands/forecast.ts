import { RbfError } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { backtest, forecast, type BacktestOptions } from "@rbf/datasets";
import type { ReadOptions } from "@rbf/datasets/read";
import { addReadFlags, FILE_HELP, readDataFile, readOptionsOf } from "../files/data-file.js";
import { addOutFlag, printSummary, writeOutput } from "../files/output.js";
import { writeTable } from "../files/table-output.js";
import { readSeries, type SeriesFlags } from "../forecasting/series-table.js";
import { formatBacktest, formatPoints, formatRecipe } from "../forecasting/summary.js";
import { choiceOption, type Definition } from "../program/command.js";
import { addTrainerFlags, type TrainerChoice } from "../program/trainer-flags.js";
import { share, wholeNumber } from "../program/values.js";
import { withProgress } from "../terminal/progress.js";
import { formatJson } from "../terminal/text.js";

interface ForecastFlags extends ReadOptions, SeriesFlags, BacktestOptions {
  readonly interval: number;
  readonly out?: string;
  readonly plot?: string;
  readonly json?: boolean;
}

/** "12" is the last twelve values; "1,2,12" and "12," are those lags. */
function parseLags(text: string): number | number[] {
  const lags = text.split(",").filter(Boolean).map(wholeNumber(0));
  return lags.length === 1 && !text.includes(",") ? lags[0] : lags;
}

async function run(path: string, flags: ForecastFlags, { trainer, options }: TrainerChoice) {
  const { interval: level, out, plot } = flags;
  if (flags.inputLags !== undefined && !flags.inputs) {
    throw new RbfError("bad-option", "--input-lags needs --inputs. Name the other series.");
  }
  if (plot !== undefined && !/\.svg$/i.test(plot)) {
    throw new RbfError("bad-option", "--plot writes SVG. Give a name that ends in .svg.");
  }
  const figure = plot === undefined ? undefined : await import("../forecasting/figure.js");
  const { table } = await readDataFile(path, readOptionsOf(flags));
  const { data, timeline, horizon } = readSeries(table, flags);
  const { name, series } = data;

  const tested = await withProgress("Backtesting", (onProgress) =>
    backtest(trainer, data, { ...flags, horizon, level, training: { ...options, onProgress } }),
  );
  const result = await withProgress("Forecasting", (onProgress) =>
    forecast(trainer, data, { ...tested.recipe, horizon, training: { ...options, onProgress } }),
  );
  const margins = new Map(tested.steps.map(({ ahead, margin }) => [ahead, margin]));
  const points = Array.from(result.values, (value, step) => ({
    time: timeline.labelAt(series.length + step),
    forecast: value,
    lower: Math.max(result.floor, value - (margins.get(step + 1) ?? NaN)),
    upper: value + (margins.get(step + 1) ?? NaN),
  }));

  if (out) {
    const header = [timeline.name, `predicted_${name}`, `lower_${name}`, `upper_${name}`];
    const rows = points.map(({ time, forecast, lower, upper }) => [time, forecast, lower, upper]);
    await writeTable({ out }, [{ header, rows }]);
  }
  if (figure) await writeOutput(plot, [figure.drawForecast(data, timeline, points)]);
  const from = timeline.labelAt(tested.start);
  if (flags.json) {
    const settings = { target: name, trainer: trainer.name, ...result.recipe, level };
    const found = { backtest: { from, steps: tested.steps }, forecast: points };
    return printSummary(formatJson({ ...settings, ...found }), out);
  }
  const parts = [
    formatRecipe(result, name),
    formatBacktest(tested, `${timeline.name} ${from}`),
    out
      ? `Wrote ${counted(horizon, "step")} to ${out === "-" ? "stdout" : out}.\n`
      : formatPoints(points, timeline.name, level),
  ];
  printSummary(parts.join("\n"), out);
}

export const define: Definition = async (command, args) => {
  const differences = ["none", "first", "seasonal"];
  command
    .description("Continue a time series, after a backtest beside the naive forecasts.")
    .argument("<file>", FILE_HELP)
    .option("-t, --target <column>", "the series (default: the last column)")
    .option("--horizon <steps>", "how far to forecast (default: 1)", wholeNumber(1))
    .option("--inputs <column...>", "other series that may help: numbers or categories")
    .option("--time <column>", 'the times, or "none" (default: the dates, or a column like "year")')
    .option("--lags <n|a,b,…>", "the last n values, or these lags (default: chosen)", parseLags)
    .option("--input-lags <n|a,b,…>", "the same for the inputs", parseLags)
    .option("--season <steps>", "the season's length; 0 for none (default: found)", wholeNumber(0))
    .addOption(choiceOption("--difference <kind>", "by default chosen by validation", differences))
    .option("--test-share <share>", "how much of the end is backtested (default: 0.2)", share)
    .option("--interval <level>", "the share of values that the band should hold", share, 0.9);
  addOutFlag(command, 'write the forecast as CSV; "-" for stdout', { kind: "table" });
  addOutFlag(command, "draw the series and its forecast as SVG", { flag: "--plot" });
  command
    .option("--json", "print the settings, backtest and forecast as JSON")
    .examples(
      "rbf forecast sunspots.csv --horizon 10 --plot sunspots.svg",
      "rbf forecast furnace.csv --target co2 --inputs gas_rate --horizon 3",
      "rbf forecast sales.csv --season 12 --lags 1,2,12 --horizon 24 --out forecast.csv",
    );
  addReadFlags(command);
  const chooseTrainer = await addTrainerFlags(command, args, (option) => option === "seed");
  command.action(async (path: string, flags: ForecastFlags) =>
    run(path, flags, await chooseTrainer()),
  );
};

import { RbfError, type Table } from "@rbf/core";
import { counted, findColumn, range } from "@rbf/core/fitting";
import { backtest, forecast, type BacktestOptions, type SeriesData } from "@rbf/datasets";
import type { ReadOptions } from "@rbf/datasets/read";
import { addReadFlags, FILE_HELP, readDataFile, readOptionsOf } from "../files/data-file.js";
import { addOutFlag, printSummary, writeOutput } from "../files/output.js";
import { writeTable } from "../files/table-output.js";
import { formatBacktest, formatRecipe } from "../forecasting/summary.js";
import { numberColumn, readTimeline, type Timeline } from "../forecasting/timeline.js";
import { choiceOption, type Definition } from "../program/command.js";
import { addTrainerFlags, type TrainerChoice } from "../program/trainer-flags.js";
import { share, wholeNumber } from "../program/values.js";
import { withProgress } from "../terminal/progress.js";
import {
  formatDigits,
  formatJson,
  formatNames,
  formatTable,
  formatTime,
  notify,
} from "../terminal/text.js";
import { defaultTarget, resolveNames } from "../training/columns.js";

const FEWEST_STEPS_PLOTTED = 120;

interface ForecastFlags extends ReadOptions, BacktestOptions {
  readonly inputs?: string[];
  readonly target?: string;
  readonly time?: string;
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

function timeText({ isDates }: Timeline, time: number): string | number {
  return isDates ? formatTime(time) : time;
}

/** Rows after the target's last value give the inputs' future. */
function readSeries(table: Table, flags: ForecastFlags) {
  const inputNames = resolveNames(table, flags.inputs ?? []);
  const target = flags.target ?? defaultTarget(table, [...inputNames, flags.time ?? ""]);
  const { name, values } = numberColumn(table, target, "target");
  const timeline = readTimeline(table, flags.time, [name, ...inputNames]);
  const all = timeline.arrange(values);
  const series = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  const inputs = inputNames.map(
    (input) => [input, timeline.arrange(numberColumn(table, input, "inputs").values)] as const,
  );
  const horizon = flags.horizon ?? Math.max(1, all.length - series.length);

  const gaps = series.filter(Number.isNaN).length;
  if (gaps > 0) notify(`"${name}" lacks ${counted(gaps, "value")}; none is learned or tested.`);
  const unused = table.columns
    .map((column) => column.name)
    .filter((other) => other !== name && other !== timeline.name)
    .filter((other) => findColumn(table, other).type === "number");
  if (!flags.inputs && unused.length > 0) {
    notify(`Not used: ${formatNames(unused)}. Name any that may help in --inputs.`);
  }
  const held = inputs.filter(([, input]) => !Number.isFinite(input[series.length + horizon - 1]));
  if (horizon > 1 && held.length > 0) {
    const names = formatNames(held.map(([input]) => input));
    notify(`Held at the last value: ${names}. To give their future, add rows with no "${name}".`);
  }
  const data = { name, series, inputs: Object.fromEntries(inputs) } satisfies SeriesData;
  return { data, timeline, horizon };
}

async function run(path: string, flags: ForecastFlags, choice: TrainerChoice): Promise<void> {
  if (flags.inputLags !== undefined && !flags.inputs) {
    throw new RbfError("bad-option", "--input-lags needs --inputs. Name the other series.");
  }
  const plot = flags.plot === undefined ? undefined : await import("@rbf/plot");
  const { table } = await readDataFile(path, readOptionsOf(flags));
  const { data, timeline, horizon } = readSeries(table, flags);
  const { name, series } = data;
  const { trainer, options } = choice;
  const tested = await withProgress("Backtesting", (onProgress) => {
    const training = { ...options, onProgress };
    return backtest(trainer, data, { ...flags, horizon, level: flags.interval, training });
  });
  const result = await withProgress("Forecasting", (onProgress) =>
    forecast(trainer, data, { ...tested.recipe, horizon, training: { ...options, onProgress } }),
  );

  const margins = new Map(tested.steps.map(({ ahead, margin }) => [ahead, margin]));
  const points = Array.from(result.values, (value, step) => ({
    time: timeText(timeline, timeline.timeAt(series.length + step)),
    forecast: value,
    lower: Math.max(result.floor, value - (margins.get(step + 1) ?? NaN)),
    upper: value + (margins.get(step + 1) ?? NaN),
  }));
  const header = [timeline.name, `predicted_${name}`, `lower_${name}`, `upper_${name}`];
  const rows = points.map(({ time, forecast, lower, upper }) => [time, forecast, lower, upper]);
  if (flags.out) await writeTable({ out: flags.out }, [{ header, rows }]);
  if (plot) {
    const first = Math.max(0, series.length - Math.max(FEWEST_STEPS_PLOTTED, 6 * horizon));
    const hasBand = points.every(({ lower }) => Number.isFinite(lower));
    const figure = plot.forecastFigure({
      name,
      history: [...series.subarray(first)],
      forecast: [...result.values],
      ...(hasBand && { low: points.map((p) => p.lower), high: points.map((p) => p.upper) }),
      times: Array.from(range(series.length + horizon - first), (i) => timeline.timeAt(first + i)),
      dates: timeline.isDates,
      timeName: timeline.name,
    });
    await writeOutput(flags.plot, [plot.toSvg(figure)]);
  }

  const since = timeText(timeline, timeline.timeAt(tested.start));
  if (flags.json) {
    const found = { target: name, trainer: trainer.name, ...result.recipe, level: flags.interval };
    const backtested = { from: since, steps: tested.steps };
    return printSummary(
      formatJson({ ...found, backtest: backtested, forecast: points }),
      flags.out,
    );
  }
  const shown = rows.map(([time, ...values]) => [
    String(time),
    ...(values as number[]).map((value) => (Number.isNaN(value) ? "" : formatDigits(value, 5))),
  ]);
  const heading = [timeline.name, "forecast", "lower", "upper"];
  const band = `${Number((100 * flags.interval).toFixed(1))}% band`;
  const ending = flags.out
    ? `Wrote ${counted(horizon, "step")} to ${flags.out === "-" ? "stdout" : flags.out}.\n`
    : `Forecast, with a ${band} from the backtest's errors\n${formatTable([heading, ...shown])}`;
  const parts = [formatRecipe(result, name), formatBacktest(tested, `${timeline.name} ${since}`)];
  printSummary([...parts, ending].join("\n"), flags.out);
}

export const define: Definition = async (command, args) => {
  const differences = ["none", "first", "seasonal"];
  command
    .description("Continue a time series, after a backtest beside the naive forecasts.")
    .argument("<file>", FILE_HELP)
    .option("-t, --target <column>", "the series (default: the last column)")
    .option("--horizon <steps>", "how far to forecast (default: 1)", wholeNumber(1))
    .option("--inputs <column...>", "other series that may help")
    .option("--time <column>", 'the times, or "none" (default: the dates, or a column like "year")')
    .option("--lags <n|a,b,…>", "the last n values, or these lags (default: chosen)", parseLags)
    .option("--input-lags <n|a,b,…>", "the same for the inputs", parseLags)
    .option("--season <steps>", "the season's length; 0 for none (default: found)", wholeNumber(0))
    .addOption(choiceOption("--difference <kind>", "by default chosen by validation", differences))
    .option("--test-share <share>", "how much of the end is backtested (default: 0.2)", share)
    .option("--interval <level>", "the share of values that the band should hold", share, 0.9);
  addOutFlag(command, 'write the forecast as CSV; "-" for stdout');
  addOutFlag(command, "draw the series and its forecast as SVG", "--plot");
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

import {
  crossValidateAsync,
  describeCommonOptions,
  errorOf,
  isRbfError,
  RbfError,
  type CommonOptions,
  type FoldOptions,
  type Metrics,
  type RunOptions,
  type TableData,
  type Trainer,
} from "@rbf/core";
import { sum } from "@rbf/core/fitting";
import { counted, DEFAULT_FOLDS } from "@rbf/core/internal";
import {
  chooseColumns,
  compareTrainers,
  DEFAULT_TIME_LIMIT,
  rank,
  suitableTrainers,
  withTask,
} from "@rbf/jobs";
import { addReadFlags, FILE_HELP, readDataFile } from "../files/data-file.js";
import type { Definition, RbfCommand } from "../program/command.js";
import { withFlags } from "../program/failure.js";
import { loadRegistry, loadTrainer } from "../program/plugins.js";
import { addSchemaFlags } from "../program/schema-flags.js";
import { positiveNumber, wholeNumber } from "../program/values.js";
import { withProgress } from "../terminal/progress.js";
import {
  formatJson,
  formatNumber,
  formatSeconds,
  formatShare,
  formatTable,
} from "../terminal/text.js";
import {
  addColumnFlags,
  IN_ORDER_HELP,
  trainingReadOptions,
  type ColumnFlags,
} from "../training/columns.js";

interface CompareFlags extends ColumnFlags {
  readonly trainers?: string[];
  readonly cv: number;
  readonly inOrder?: boolean;
  readonly timeLimit: number;
  readonly json?: boolean;
}

interface Score {
  readonly trainer: string;
  readonly error: number;
  /** The mean over the folds, as is `seconds`. */
  readonly units: number;
  readonly seconds: number;
  readonly folds: number;
  readonly method: string;
  readonly metrics: Metrics;
}

interface Refusal {
  readonly trainer: string;
  readonly reason: string;
}

async function crossValidated(
  trainer: Trainer,
  data: TableData,
  options: CommonOptions & FoldOptions & RunOptions,
): Promise<Score> {
  const started = performance.now();
  const { metrics, folds, method } = await withProgress(`Testing ${trainer.name}`, (onProgress) =>
    crossValidateAsync(trainer, data, { ...options, onProgress }),
  );
  return {
    trainer: trainer.name,
    error: errorOf(metrics),
    units: Math.round(sum(folds.map(({ units }) => units)) / folds.length),
    seconds: (performance.now() - started) / 1000 / folds.length,
    folds: folds.length,
    method,
    metrics,
  };
}

function reasonFor(error: unknown, command: RbfCommand): string {
  return isRbfError(error) ? withFlags(error, command) : `It failed: ${String(error)}`;
}

function formatScores(scores: Score[], refusals: Refusal[], targets: readonly string[]): string {
  const [{ metrics: best, method }] = scores;
  const heading = best.task === "regression" ? ["RMSE", "R²"] : ["wrong", "accuracy"];
  const rows = scores.map(({ trainer, metrics, units, seconds }) => [
    trainer,
    ...(metrics.task === "regression"
      ? [formatNumber(metrics.rmse), metrics.r2.toFixed(4)]
      : [formatShare(metrics.errorRate), formatShare(metrics.accuracy)]),
    String(units),
    formatSeconds(seconds),
  ]);
  const title = `${targets.join(", ")} on ${counted(best.rows, "row")}, by ${method}`;
  return formatTable([
    [title],
    [],
    ["trainer", ...heading, "units", "time per fit"],
    ...rows,
    ...refusals.map(({ trainer, reason }) => [trainer, reason]),
  ]);
}

export const define: Definition = (command, args) => {
  command
    .description("Cross-validate trainers, with their defaults, on the same folds of a table.")
    .argument("<file>", FILE_HELP);
  addColumnFlags(command);
  command
    .option("--trainers <name...>", "the trainers to compare (default: all that can do the task)")
    .option("--cv <folds>", "the number of folds", wholeNumber(2), DEFAULT_FOLDS)
    .option("--in-order", IN_ORDER_HELP)
    .option(
      "--time-limit <seconds>",
      "the most time for each trainer",
      positiveNumber,
      DEFAULT_TIME_LIMIT,
    )
    .option("--json", "print the results as JSON")
    .examples(
      "rbf compare concrete.csv",
      "rbf compare iris.csv --trainers auto kmeans pnn --cv 10",
    );
  addReadFlags(command);
  const readCommon = addSchemaFlags(command, describeCommonOptions(), "Options of every trainer:");

  command.action(async (path: string, flags: CompareFlags) => {
    const registry = await loadRegistry(args);
    const names = flags.trainers?.flatMap((name) => name.split(","));
    const named =
      names &&
      (await Promise.all(names.map(async (name) => (await loadTrainer(args, name)).trainer)));
    const { table } = await readDataFile(path, trainingReadOptions(flags));
    const data = { rows: table, ...chooseColumns(table, flags) };
    const options = withTask(await readCommon(registry), table, data.target);
    const testing = { ...options, folds: flags.cv, inOrder: flags.inOrder };
    const standings = compareTrainers(
      named ?? suitableTrainers(registry.trainers, options.task),
      (trainer, signal) => crossValidated(trainer, data, { ...testing, signal }),
      { timeLimit: flags.timeLimit },
    );

    const [scores, refusals, errors]: [Score[], Refusal[], unknown[]] = [[], [], []];
    for await (const { trainer, score, failure } of standings) {
      if (score) scores.push(score);
      else {
        errors.push(failure);
        refusals.push({ trainer, reason: reasonFor(failure, command) });
      }
    }
    if (scores.length === 0) {
      const isShared = new Set(refusals.map(({ reason }) => reason)).size === 1;
      const [first] = errors;
      if (isShared && isRbfError(first) && first.code !== "cancelled") throw first;
      const reasons = refusals.map(({ trainer, reason }) => `\n${trainer}: ${reason}`);
      throw new RbfError("bad-data", `No trainer could run.${reasons.join("")}`);
    }
    const results = rank(scores);
    process.stdout.write(
      flags.json
        ? formatJson({ targets: data.target, results, failed: refusals })
        : formatScores(results, refusals, data.target),
    );
  });
};

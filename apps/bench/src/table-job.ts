// One run of `auto` on one real table, in a fresh process.
import { errorOf, evaluate, train, type Model, type Task } from "@rbf/core";
import { auto } from "@rbf/train-auto";
import type { TableResult } from "./accuracy.js";
import { peakBytes } from "./processes.js";
import { splitTable } from "./real-tables.js";

const { path, task } = JSON.parse(process.argv[2]) as { path: string; task: Task };
const { training, test } = await splitTable(path);
const { name: target, values } = test.columns.at(-1)!;

const start = performance.now();
const model = train(auto, { rows: training, target }, { task });
const seconds = (performance.now() - start) / 1000;

function coverage(): number {
  const { lower, upper } = (model as Model<"number">).predictInterval(test, { level: 0.9 });
  return (
    (values as Float64Array).filter((value, i) => lower[i] <= value && value <= upper[i]).length /
    test.rows
  );
}

const result: TableResult = {
  rows: training.rows + test.rows,
  units: model.report.units,
  error: errorOf(evaluate(model, { rows: test })),
  coverage: task === "regression" ? coverage() : undefined,
  seconds,
  bytes: peakBytes(),
};
console.log(JSON.stringify(result));

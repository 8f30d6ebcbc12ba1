// One side of one row of the speed table, in JavaScript. peers/job.py is its twin.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createMatrix } from "@rbf/core/fitting";
import { peakBytes } from "../processes.js";
import { rmse } from "../surface.js";
import { fastest } from "../timing.js";
import type { Job, Measurement } from "./cases.js";
import { methods } from "./methods.js";

const { folder, inputs, timed, method, options } = JSON.parse(process.argv[2]) as Job;
const read = (name: string) =>
  new Float64Array(new Uint8Array(readFileSync(join(folder, name))).buffer);
const [x, query] = [read("x"), read("query")].map((data) =>
  createMatrix(data.length / inputs, inputs, data),
);
const { fit, predict } = methods[method]({ x, y: read("y"), query }, options);

let measured: { seconds: number; result: ArrayLike<number> };
if (timed === "fit") {
  const { seconds, result } = fastest(fit);
  measured = { seconds, result: predict(result) };
} else {
  const model = timed === "predict" ? fit() : undefined;
  measured = fastest(() => predict(model ?? fit()));
}
const error = rmse(measured.result, read("truth"));
console.log(
  JSON.stringify({ seconds: measured.seconds, error, bytes: peakBytes() } satisfies Measurement),
);

import { RbfError } from "../base/errors.js";
import { columnOf, createMatrix } from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import { bindKernel } from "../kernels/bind.js";
import { createNetwork } from "../network/network.js";
import type { Fit, Fitting, Problem } from "../plugins/trainer.js";

/** With no input that varies, the mean is all that any trainer could learn. */
export function* fitMean({ x, y, weights }: Problem): Fitting<Fit> {
  const predictor = createNetwork({
    kernel: bindKernel("gaussian", x.columns),
    centers: createMatrix(0, x.columns),
    widths: 1,
    weights: createMatrix(0, y.columns),
    tail: Float64Array.from({ length: y.columns }, (_, o) => moments(columnOf(y, o), weights).mean),
  });
  return { predictor, stopReason: "no input varies" };
}

/** Where a table's rows differ only in their targets, the inputs were lost or left out. */
export function refuseConstantTable({ x }: Problem, inputs: readonly { name: string }[]): void {
  if (x.rows < 2) return;
  const names = inputs.slice(0, 5).map(({ name }) => `"${name}"`);
  const message = `There is no input column to learn from: every row has the same ${names.join(", ")}${inputs.length > 5 ? ", …" : ""}. Add a column that varies, or name the inputs.`;
  throw new RbfError("bad-data", message, { option: "inputs" });
}

export function hasTwoDifferentRows({ x }: Problem): boolean {
  for (let i = x.columns; i < x.data.length; i++)
    if (x.data[i] !== x.data[i - x.columns]) return true;
  return false;
}

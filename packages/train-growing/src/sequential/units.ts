import type { BoundKernel, Network } from "@rbf/core";
import { createMatrix, createNetwork, rowOf } from "@rbf/core/fitting";
import { applyKernel, withWorkspace } from "@rbf/core/internal";

/** A network whose units come and go, and how they responded to the last input. */
export class Units {
  readonly kernel: BoundKernel;
  readonly inputs: number;
  readonly outputs: number;
  /** How many parameters a unit has. */
  readonly stride: number;
  count = 0;
  /** The biases, then each unit's weights, center and width. */
  parameters!: Float64Array;
  /** Each unit's squared distance over its squared width, its kernel's value, and the slope in t. */
  t!: Float64Array;
  activations!: Float64Array;
  slopes!: Float64Array;
  /** The distance to the nearest center. */
  nearest = Infinity;

  constructor(kernel: BoundKernel, inputs: number, outputs: number, parameters?: Float64Array) {
    this.kernel = kernel;
    this.inputs = inputs;
    this.outputs = outputs;
    this.stride = outputs + inputs + 1;
    this.#adopt(parameters ?? new Float64Array(outputs));
  }

  /** Where a unit's parameters begin. */
  startOf(unit: number): number {
    return this.outputs + unit * this.stride;
  }

  add(weights: Float64Array, center: Float64Array, width: number): void {
    const { length } = this.parameters;
    const longer = new Float64Array(length + this.stride);
    longer.set(this.parameters);
    longer.set([...weights, ...center, width], length);
    this.#adopt(longer);
  }

  remove(unit: number): void {
    const start = this.startOf(unit);
    this.#adopt(this.parameters.copyWithin(start, start + this.stride).slice(0, -this.stride));
  }

  /** Writes the outputs for `x` into `out`. */
  respond(x: Float64Array, out: Float64Array, withSlopes: boolean): void {
    const { parameters, t, activations, count, inputs, outputs, stride } = this;
    let least = Infinity;
    for (let unit = 0, at = 2 * outputs; unit < count; unit++, at += stride) {
      let squares = 0;
      for (let k = 0; k < inputs; k++) squares += (x[k] - parameters[at + k]) ** 2;
      least = Math.min(least, squares);
      t[unit] = squares / parameters[at + inputs] ** 2;
    }
    this.nearest = Math.sqrt(least);

    withWorkspace((workspace) => {
      const [from, to] = [workspace.blank(count), workspace.blank(count)];
      from.set(t);
      applyKernel(workspace, this.kernel, from, to);
      activations.set(to);
      if (!withSlopes) return;
      applyKernel(workspace, this.kernel, from, to, "slope");
      this.slopes.set(to);
    });

    for (let o = 0; o < outputs; o++) out[o] = parameters[o];
    for (let unit = 0, at = outputs; unit < count; unit++, at += stride) {
      for (let o = 0; o < outputs; o++) out[o] += parameters[at + o] * activations[unit];
    }
  }

  network(): Network {
    const { kernel, parameters, count, inputs, outputs } = this;
    const [weights, centers] = [createMatrix(count, outputs), createMatrix(count, inputs)];
    const widths = new Float64Array(count);
    for (let unit = 0; unit < count; unit++) {
      const own = parameters.subarray(this.startOf(unit), this.startOf(unit + 1));
      rowOf(weights, unit).set(own.subarray(0, outputs));
      rowOf(centers, unit).set(own.subarray(outputs, -1));
      widths[unit] = own[outputs + inputs];
    }
    return createNetwork({
      kernel,
      centers,
      widths,
      weights,
      tail: parameters.subarray(0, outputs),
    });
  }

  #adopt(parameters: Float64Array): void {
    this.parameters = parameters;
    this.count = (parameters.length - this.outputs) / this.stride;
    [this.t, this.activations, this.slopes] = [0, 0, 0].map(() => new Float64Array(this.count));
  }
}

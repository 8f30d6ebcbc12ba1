// What a sample does to the network when it gets no unit of its own.
import { Covariance } from "@rbf/core/internal";
import type { Settings } from "./settings.js";
import type { Units } from "./units.js";

// P₀, the variance of a new parameter: as large as that of the scaled targets.
const FIRST_VARIANCE = 1;
/** The limits of a width, over the inputs' radius. */
const [NARROWEST, WIDEST] = [1e-6, 100];
// The linearization holds only so far: one sample moves no unit by more than this share of its width.
const LONGEST_MOVE = 0.5;

const clampMove = (move: number) => Math.min(Math.max(move, -LONGEST_MOVE), LONGEST_MOVE);

/**
 * Platt's step on the weights, biases and centers. Centers move as if the targets had the inputs'
 * spread, so the step is the same in any units; it is shortened where it would overshoot.
 */
export function gradientStep(
  units: Units,
  x: Float64Array,
  error: Float64Array,
  rate: number,
  radius: number,
): void {
  const { parameters, activations, slopes, count, inputs, outputs, stride } = units;
  let squares = 1;
  for (let unit = 0; unit < count; unit++) squares += activations[unit] ** 2;
  const step = Math.min(rate, 1 / squares);
  for (let o = 0; o < outputs; o++) parameters[o] += step * error[o];
  for (let unit = 0, at = outputs; unit < count; unit++, at += stride) {
    let pull = 0;
    for (let o = 0; o < outputs; o++) {
      pull += error[o] * parameters[at + o];
      parameters[at + o] += step * error[o] * activations[unit];
    }
    const width = parameters[at + stride - 1];
    const share = clampMove(-2 * step * pull * slopes[unit] * ((radius / width) ** 2 / inputs));
    for (let k = 0, center = at + outputs; k < inputs; k++, center++) {
      parameters[center] += share * (x[k] - parameters[center]);
    }
  }
}

/**
 * The extended Kalman filter of Kadirkamanathan and Niranjan (1993). It measures centers and widths
 * in the inputs' spread, so that it acts the same in any units.
 * With "kalman-weights" the problem is linear, and all outputs share one small covariance.
 */
export class KalmanFilter {
  readonly covariance: Covariance;
  readonly #units: Units;
  readonly #settings: Settings;
  readonly #movesUnits: boolean;
  readonly #spread: number;
  #jacobian = new Float64Array();
  #gain = new Float64Array();
  #step = new Float64Array();

  /** `readPacked` gives a saved covariance of the length asked for. */
  constructor(units: Units, settings: Settings, readPacked?: (length: number) => Float64Array) {
    this.#units = units;
    this.#settings = settings;
    this.#movesUnits = settings.update === "kalman";
    this.#spread = settings.radius / Math.sqrt(units.inputs);
    const size = this.#startOf(units.count);
    this.covariance = readPacked
      ? new Covariance(size, readPacked((size * (size + 1)) / 2))
      : new Covariance();
    if (!readPacked) this.covariance.append(size, FIRST_VARIANCE);
  }

  addUnit(): void {
    this.covariance.append(this.#startOf(1) - this.#startOf(0), FIRST_VARIANCE);
  }

  removeUnit(unit: number): void {
    this.covariance.remove(this.#startOf(unit), this.#startOf(1) - this.#startOf(0));
  }

  update(x: Float64Array, error: Float64Array, weight: number): void {
    const { covariance } = this;
    if (this.#jacobian.length !== covariance.size) {
      [this.#jacobian, this.#gain, this.#step] = [0, 0, 0].map(
        () => new Float64Array(covariance.size),
      );
    }
    const noise = this.#settings.measurementNoise / weight;
    if (this.#movesUnits) this.#correctAll(x, error, noise);
    else this.#correctWeights(error, noise);
    // Without the ceiling, the variances of units that no sample visits would grow for ever.
    covariance.loosen(this.#settings.processNoise, FIRST_VARIANCE);
  }

  #startOf(unit: number): number {
    return this.#movesUnits ? this.#units.startOf(unit) : 1 + unit;
  }

  #correctWeights(error: Float64Array, noise: number): void {
    const { parameters, activations, count, outputs, stride } = this.#units;
    const gain = this.#gain;
    this.#jacobian[0] = 1;
    this.#jacobian.set(activations, 1);
    this.covariance.measure(this.#jacobian, noise, gain);
    for (let o = 0; o < outputs; o++) parameters[o] += gain[0] * error[o];
    for (let unit = 0, at = outputs; unit < count; unit++, at += stride) {
      for (let o = 0; o < outputs; o++) parameters[at + o] += gain[1 + unit] * error[o];
    }
  }

  /** Each output is a measurement of its own, less what those before it have corrected. */
  #correctAll(x: Float64Array, error: Float64Array, noise: number): void {
    const [jacobian, gain, step] = [this.#jacobian, this.#gain, this.#step.fill(0)];
    for (let output = 0; output < error.length; output++) {
      this.#linearize(x, output);
      let innovation = error[output];
      for (let i = 0; output > 0 && i < step.length; i++) innovation -= jacobian[i] * step[i];
      this.covariance.measure(jacobian, noise, gain);
      for (let i = 0; i < step.length; i++) step[i] += gain[i] * innovation;
    }
    this.#move(step);
  }

  #linearize(x: Float64Array, output: number): void {
    const { parameters, t, activations, slopes, count, inputs, outputs, stride } = this.#units;
    const spread = this.#spread;
    const row = this.#jacobian.fill(0);
    row[output] = 1;
    for (let unit = 0, at = outputs; unit < count; unit++, at += stride) {
      const width = parameters[at + stride - 1];
      const pull = (-2 * spread * parameters[at + output] * slopes[unit]) / width;
      const perWidth = pull / width;
      row[at + output] = activations[unit];
      for (let k = 0, center = at + outputs; k < inputs; k++, center++) {
        row[center] = perWidth * (x[k] - parameters[center]);
      }
      row[at + stride - 1] = pull * t[unit];
    }
  }

  #move(step: Float64Array): void {
    const { parameters, count, outputs, stride } = this.#units;
    const { radius } = this.#settings;
    for (let o = 0; o < outputs; o++) parameters[o] += step[o];
    for (let unit = 0, at = outputs; unit < count; unit++, at++) {
      const last = at + stride - 1;
      const width = parameters[last];
      const perWidth = this.#spread / width;
      for (let o = 0; o < outputs; o++, at++) parameters[at] += step[at];
      for (; at < last; at++) parameters[at] += width * clampMove(perWidth * step[at]);
      const next = width * (1 + clampMove(perWidth * step[last]));
      parameters[last] = Math.min(Math.max(next, NARROWEST * radius), WIDEST * radius);
    }
  }
}

// Platt's resource-allocating network (1991), with the growth test and the pruning of Yingwei,
// Sundararajan and Saratchandran's minimal one (1997) when its options are present.
import type { Field, Network, Sequential } from "@rbf/core";
import { localKernel } from "../local-kernel.js";
import { gradientStep, KalmanFilter } from "./adaptation.js";
import { ErrorRecord } from "./novelty.js";
import type { Options } from "./options.js";
import { countIdleness } from "./idleness.js";
import { readSettings, type Settings } from "./settings.js";
import { Units } from "./units.js";

interface Shape {
  readonly inputs: number;
  readonly outputs: number;
}

// Beyond this many of the targets' spreads an error counts no more, so a glitch does little harm.
const LARGEST_ERROR = 5;
// A sample far from all others gets no unit so wide that it reaches back to them.
const WIDEST_GAP = 2;

export class AllocatingNetwork implements Sequential {
  readonly settings: Settings;
  readonly #options: Options;
  readonly #units: Units;
  readonly #filter: KalmanFilter | undefined;
  readonly #errors: ErrorRecord;
  readonly #error: Float64Array;
  /** For how many samples running each unit has been idle. */
  readonly #idleness: number[];
  /** How far from the nearest center a sample must be to get a unit. */
  #resolution: number;

  /** With no units, or as `saved` by `state`. */
  constructor({ inputs, outputs }: Shape, settings: Settings, options: Options, saved?: Field) {
    this.settings = settings;
    this.#options = options;
    this.#idleness = saved?.at("idleness").list((count) => count.integer()) ?? [];
    this.#resolution = saved?.at("resolution").number() ?? settings.maxDistance;
    const length = outputs + this.#idleness.length * (outputs + inputs + 1);
    const parameters = saved?.at("parameters").doubles(length);
    this.#units = new Units(localKernel(options.kernel, inputs), inputs, outputs, parameters);
    const readPacked = saved && ((size: number) => saved.at("covariance").doubles(size));
    this.#filter =
      settings.update === "gradient"
        ? undefined
        : new KalmanFilter(this.#units, settings, readPacked);
    this.#errors = new ErrorRecord(settings, options, saved?.at("errors"));
    this.#error = new Float64Array(outputs);
  }

  static resume(saved: Field, shape: Shape, options: Options): AllocatingNetwork {
    const settings = readSettings(saved.at("settings"), shape.outputs);
    return new AllocatingNetwork(shape, settings, options, saved);
  }

  get units(): number {
    return this.#units.count;
  }

  /** The recent mean squared error of predictions made just before learning. */
  get loss(): number {
    return this.#errors.meanSquare / this.#error.length;
  }

  update(x: Float64Array, y: Float64Array, weight: number): void {
    const [units, error, settings] = [this.#units, this.#error, this.settings];
    units.respond(x, error, settings.update !== "kalman-weights");
    for (let o = 0; o < y.length; o++) {
      error[o] = Math.min(Math.max(y[o] - error[o], -LARGEST_ERROR), LARGEST_ERROR);
    }
    const isSurprising = this.#errors.add(error, weight);
    const { pruneThreshold } = this.#options;
    if (pruneThreshold) countIdleness(this.#idleness, units, pruneThreshold, settings);

    if (isSurprising && units.nearest > this.#resolution && units.count < settings.units) {
      this.#allocate(x, error, weight);
    } else if (this.#filter) this.#filter.update(x, error, weight);
    else gradientStep(units, x, error, weight * this.#options.learningRate, settings.radius);

    this.#resolution = Math.max(settings.decay * this.#resolution, settings.minDistance);
    if (pruneThreshold) this.#prune();
  }

  predict(x: Float64Array, out: Float64Array): void {
    this.#units.respond(x, out, false);
  }

  network(): Network {
    return this.#units.network();
  }

  state(): object {
    return {
      settings: this.settings,
      resolution: this.#resolution,
      parameters: this.#units.parameters,
      idleness: this.#idleness,
      errors: this.#errors.state(),
      covariance: this.#filter?.covariance.packed(),
    };
  }

  /** Adds a unit at the sample that makes up its error; a light sample's, only in part. */
  #allocate(x: Float64Array, error: Float64Array, weight: number): void {
    const units = this.#units;
    const { overlap, maxDistance } = this.settings;
    const gap =
      units.count > 0 ? Math.min(units.nearest, WIDEST_GAP * maxDistance) : this.#resolution;
    const share = Math.min(weight, 1) / units.kernel.atZero;
    units.add(
      error.map((value) => share * value),
      x,
      overlap * gap,
    );
    this.#idleness.push(0);
    this.#filter?.addUnit();
  }

  #prune(): void {
    for (let unit = this.units - 1; unit >= 0; unit--) {
      if (this.#idleness[unit] < this.settings.pruneWindow) continue;
      this.#units.remove(unit);
      this.#idleness.splice(unit, 1);
      this.#filter?.removeUnit(unit);
    }
  }
}

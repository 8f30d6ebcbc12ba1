// What a trainer provides in order to learn one sample at a time.
import type { Samples } from "../base/samples.js";
import type { Field } from "../model/file/field.js";
import type { Network } from "../network/network.js";
import type { OptionsSchema } from "./trainer.js";

/**
 * The samples that defaults may be drawn from, scaled as a `Problem`'s are. There may be just one,
 * and columns may be constant.
 */
export interface InitialSamples extends Samples {
  readonly targetScale: { readonly offsets: Float64Array; readonly spreads: Float64Array };
}

/** A network that is still learning. It must not keep the arrays that it is given. */
export interface Sequential {
  readonly units: number;
  /** Learns from one scaled sample. Weights are above 0, with a mean of 1. */
  update(x: Float64Array, y: Float64Array, weight: number): void;
  /** Writes the outputs for `x` into `out`, and changes nothing that `update` depends on. */
  predict(x: Float64Array, out: Float64Array): void;
  network(): Network;
  /** All that `resume` needs, as JSON with `Float64Array`s. */
  state(): object;
}

export interface OnlineMethod<Options = unknown> {
  /** The trainer's options that apply to a learner. */
  readonly options: OptionsSchema<unknown, Options>;
  /** A network that has learned nothing yet. Core starts anew when the data's scale changes. */
  start(samples: InitialSamples, options: Options): Sequential;
  resume(state: Field, shape: { inputs: number; outputs: number }, options: Options): Sequential;
}

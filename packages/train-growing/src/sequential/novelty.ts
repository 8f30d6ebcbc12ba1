// The error part of the novelty test: whether an error is more than noise.
import type { Field } from "@rbf/core";
import { sum } from "@rbf/core/fitting";
import type { Options } from "./options.js";
import type { Settings } from "./settings.js";

/** How many samples the usual error is averaged over. */
const MEMORY = 200;
/** The default thresholds, over the noise. Normal noise alone passes the first one time in 80. */
const [ERROR_OVER_NOISE, RMS_OVER_NOISE] = [2.5, 1.2];
/** They rise by this share once the errors are down to the differences between neighbors. */
const SETTLED_MARGIN = 0.35;
/** The limits of what is taken for noise, over the targets' spread. */
const [LEAST_NOISE, MOST_NOISE] = [0.005, 0.2];

/** The errors so far, which say whether the next is large enough to call for a new unit. */
export class ErrorRecord {
  meanSquare: number;
  #count: number;
  /** The last squared errors, in the units of the threshold that they are held to. */
  readonly #recent: Float64Array;
  readonly #settings: Settings;
  readonly #options: Options;

  constructor(settings: Settings, options: Options, saved?: Field) {
    const window = options.rmsWindow ?? 0;
    this.meanSquare = saved?.at("meanSquare").number() ?? 0;
    this.#count = saved?.at("count").integer() ?? 0;
    this.#recent = saved?.at("recent").doubles(window) ?? new Float64Array(window);
    this.#settings = settings;
    this.#options = options;
  }

  /** Records an error, and says whether it passes the growth tests. */
  add(error: Float64Array, weight: number): boolean {
    const { spreads } = this.#settings;
    const { errorThreshold, rmsThreshold } = this.#options;
    let [scaled, unscaled] = [0, 0];
    for (let o = 0; o < error.length; o++) {
      scaled += weight * error[o] ** 2;
      unscaled += weight * (error[o] * spreads[o]) ** 2;
    }
    const noise = this.#noise();
    this.meanSquare += (scaled - this.meanSquare) / Math.min(++this.#count, MEMORY);

    const isLarge =
      errorThreshold === undefined
        ? Math.sqrt(scaled) > ERROR_OVER_NOISE * noise
        : Math.sqrt(unscaled) > errorThreshold;
    const recent = this.#recent;
    if (recent.length === 0) return isLarge;
    recent[this.#count % recent.length] = rmsThreshold === undefined ? scaled : unscaled;
    const filled = Math.min(this.#count, recent.length);
    return isLarge && Math.sqrt(sum(recent) / filled) > (rmsThreshold ?? RMS_OVER_NOISE * noise);
  }

  state(): object {
    return { meanSquare: this.meanSquare, count: this.#count, recent: this.#recent };
  }

  /** The usual error and the differences between neighbors each overstate the noise. */
  #noise(): number {
    const [usual, { roughness }] = [Math.sqrt(this.meanSquare), this.#settings];
    const [lesser, greater] = [Math.min(usual, roughness), Math.max(usual, roughness)];
    // Where the two agree, what is left is noise, and more units would only chase it.
    const agreement = this.#count > MEMORY && greater > 0 ? (lesser / greater) ** 4 : 0;
    return Math.min(Math.max(lesser, LEAST_NOISE), MOST_NOISE) * (1 + SETTLED_MARGIN * agreement);
  }
}

// From the sums that backpropagation makes to the gradient by each parameter.
import { padToPanels } from "../../engine/units.js";
import type { Network } from "../../network/network.js";
import { groupsOf } from "./parameters.js";

/** dt/dc = -2 (x - c) / r² and dt/d(ln r) = -2 |x - c|² / r², multiplied out over the moments of x. */
export function addSlopes(network: Network, sums: Float64Array, gradient: Float64Array): void {
  const { units, inputs, outputs, centers, widths, weights, normalized, masses } = network;
  const slopes = groupsOf(network, gradient);
  const padded = padToPanels(units);
  const lines = outputs + Number(normalized);
  for (let j = 0; j < units; j++) {
    const factor = (-2 * (lines > 1 ? 1 : weights[j])) / (widths[j] * widths[j]);
    const total = sums[(lines + inputs) * padded + j];
    let spread = sums[(lines + inputs + 1) * padded + j];
    for (let k = 0; k < inputs; k++) {
      const center = centers[j * inputs + k];
      const moment = sums[(lines + k) * padded + j];
      slopes.centers[j * inputs + k] += factor * (moment - center * total);
      spread += center * (center * total - 2 * moment);
    }
    slopes.widths[j] += factor * spread;
    for (let o = 0; o < outputs; o++)
      slopes.weights[j * outputs + o] += (masses?.[j] ?? 1) * sums[o * padded + j];
  }
  const tailStart = (lines + inputs + 2) * padded;
  for (let p = 0; p < slopes.bias.length; p++) slopes.bias[p] += sums[tailStart + p];
}

// Narrower units than this, beside their distance from the origin, lose their gradient to cancellation.
const LEAST_SINGLE_WIDTH_SHARE = 0.01;
const [LEAST_SINGLE_WIDTH, MOST_SINGLE_WIDTH] = [1e-3, 1e6];

/** Whether moments summed in float32 still give the gradient to about three digits. */
export function toleratesSingle({ inputs, centers, widths }: Network): boolean {
  for (let j = 0; j < widths.length; j++) {
    let norm = 0;
    for (let k = j * inputs; k < (j + 1) * inputs; k++) norm += centers[k] * centers[k];
    const least = Math.max(LEAST_SINGLE_WIDTH_SHARE * Math.sqrt(norm), LEAST_SINGLE_WIDTH);
    if (widths[j] < least || widths[j] > MOST_SINGLE_WIDTH) return false;
  }
  return true;
}

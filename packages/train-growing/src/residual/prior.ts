// What is believed of units before any row is seen. Squared error alone is content with a spike on
// one row, or with the flank of a huge, distant unit, and both are wild between the rows.
import type { Matrix, Network } from "@rbf/core";
import { meanSquare, sum } from "@rbf/core/fitting";
import { groupsOf, parametersOf, type Prior } from "@rbf/core/internal";

// Standard deviations: of a width's logarithm, and of a center in units of the rows' own.
const LOG_WIDTH_DEVIATION = 0.5;
const CENTER_DEVIATION = 1.5;

/** Normal beliefs: centers lie near the centered rows, and widths are alike and near their radius. */
export function priorOf(network: Network, x: Matrix, noise: number): Prior {
  const { units, inputs, widths } = network;
  const variance = meanSquare(x) || 1;
  const means = parametersOf(network).fill(0);
  const strengths = means.slice();
  // The rows' radius counts as one more width.
  const logWidths = sum(widths.map(Math.log)) + Math.log(inputs * variance) / 2;
  groupsOf(network, means).widths.fill(logWidths / (units + 1));
  const groups = groupsOf(network, strengths);
  groups.widths.fill(noise / LOG_WIDTH_DEVIATION ** 2);
  groups.centers.fill(noise / (CENTER_DEVIATION ** 2 * variance));
  return { means, strengths };
}

/** How unlikely the centers and widths are: twice the fall in their log density from its peak. */
export function priorPenalty(network: Network, x: Matrix): number {
  const { means, strengths } = priorOf(network, x, 1);
  return sum(parametersOf(network).map((value, i) => strengths[i] * (value - means[i]) ** 2));
}

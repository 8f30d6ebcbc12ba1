import { createMatrix, rowOf } from "../base/matrix.js";
import { wrap } from "../base/statistics.js";
import { dot } from "../linalg/multiply.js";
import { centersOf, weightsOf } from "../network/network.js";
import { decodeFeatures } from "./features.js";
import type { Model } from "./model.js";
import { pullBack, transformStages, undoTransforms, type InputTransform } from "./transforms.js";

/** A hidden unit, in the user's units. */
export interface UnitDescription {
  /** A number for each input column; for a category, the index of the nearest level. */
  readonly center: number[];
  /** The distance along each input at which t reaches 1; Infinity if the unit ignores that input. */
  readonly widths: number[];
  /** The network's own weight for each output, before the target's scaling is undone. */
  readonly weights: number[];
}

function undoRow(
  transform: InputTransform,
  row: Float64Array,
  constants: Float64Array,
): Float64Array {
  if (transform.kind === "encode") {
    const decoded = constants.slice();
    decodeFeatures(transform.features, row, decoded);
    return decoded;
  }
  if (transform.kind !== "project")
    return row.map((value, j) => undoTransforms([transform], j, value));
  const directions = createMatrix(transform.rows, constants.length, transform.directions);
  const along = row.map((value, j) => value / dot(rowOf(directions, j), rowOf(directions, j)));
  return pullBack(transform, constants, along);
}

/** The model's hidden units, with their centers and widths in the user's units. Patches list none. */
export function describeUnits({ definition }: Model): UnitDescription[] {
  const { predictor: network, inputTransforms, columns, ranges } = definition;
  if (network.kind !== "network") return [];
  // What stands in for a column that a transform dropped.
  const lows = Float64Array.from(ranges, ([low]) => low);
  const lowest = transformStages(inputTransforms, createMatrix(1, lows.length, lows));

  return Array.from({ length: network.units }, (_, unit) => {
    const stages = [rowOf(centersOf(network), unit)];
    for (let i = inputTransforms.length - 1; i >= 0; i--) {
      stages.unshift(undoRow(inputTransforms[i], stages[0], lowest[i].data));
    }
    const squaredSlopes = ranges.map(() => 0);
    const { inputs } = network;
    for (let k = 0; k < inputs; k++) {
      const axis = new Float64Array(inputs).fill(1, k, k + 1) as Float64Array;
      const slopes = inputTransforms.reduceRight(
        (slope, transform, i) => pullBack(transform, stages[i], slope),
        axis,
      );
      slopes.forEach((slope, j) => (squaredSlopes[j] += slope * slope));
    }
    return {
      center: Array.from(stages[0], (value, j) => {
        const column = columns[j];
        return "west" in column ? wrap(value, column.west!, 360) : value;
      }),
      widths: squaredSlopes.map((squared) => network.widths[unit] / Math.sqrt(squared)),
      weights: Array.from(rowOf(weightsOf(network), unit)),
    };
  });
}

// Measures what it costs not to know a cell: how far the outputs move when it is filled in.
import { mapColumns, pickRows, range, sliceRows, subtract, type Matrix } from "../base/matrix.js";
import { clamp } from "../base/statistics.js";
import type { ModelDefinition } from "../model/definition.js";
import { predictorOutputs } from "../model/outputs.js";
import { unitsPerRow } from "../network/predictor.js";

// About a tenth of a second of predictions, shared among the columns.
const MOST_PRODUCTS = 3e8;
// Transforming a row costs about as much as this many units.
const TRANSFORM_UNITS = 256;
const LEAST_ROWS = 16;

/** For each of the predictor's outputs, the root mean square move for each column of the rows `given`. */
export function measureFills(model: ModelDefinition, given: Matrix): Float64Array[] {
  const { columns, predictor } = model;
  const perRow = columns.length * (unitsPerRow(predictor) + TRANSFORM_UNITS) * predictor.inputs;
  const x = sliceRows(given, 0, clamp(Math.floor(MOST_PRODUCTS / perRow), LEAST_ROWS, given.rows));
  const outputs = predictorOutputs(model, x);
  const moves = columns.map((column, j) => {
    const fill = column.type === "category" ? -1 : column.fill;
    const known = range(x.rows).filter((row) => x.data[row * x.columns + j] !== fill);
    const filled = pickRows(x, known);
    for (let at = j; at < filled.data.length; at += x.columns) filled.data[at] = fill;
    return mapColumns(
      subtract(predictorOutputs(model, filled), pickRows(outputs, known)),
      (move) => Math.hypot(...move) / Math.sqrt(move.length) || 0,
    );
  });
  return Array.from({ length: outputs.columns }, (_, o) =>
    Float64Array.from(moves, (move) => move[o]),
  );
}

import { createMatrix } from "../base/matrix.js";
import { indexOfMax } from "../base/statistics.js";
import { pointFunction } from "../network/predictor.js";
import { readQuery, type Query } from "../table/query.js";
import { holdsPlainNumbers } from "../table/read-columns.js";
import { isList } from "../table/rows.js";
import type { Label, TableRecord } from "../table/table.js";
import { joinAngles } from "./angles.js";
import type { ModelDefinition } from "./definition.js";
import { beyondRange, targetValue } from "./outputs.js";
import { columnsAfter, transformRow } from "./transforms.js";

/** One row to predict: its inputs in order, a record, or a number for a model of one input. */
export type Row = ArrayLike<TableRecord[string]> | TableRecord | number;

/** `predictOne`, with every buffer made once. */
export function rowPredictor(model: ModelDefinition): (row: Row) => Label | number[] {
  const { columns, inputTransforms, predictor, target } = model;
  const stages = [columns.length, ...inputTransforms.map(columnsAfter)].map(
    (columns) => new Float64Array(columns),
  );
  const out = new Float64Array(predictor.outputs);
  const outputs = createMatrix(1, out.length, out);
  const evaluate = pointFunction(predictor);
  const numeric = columns.every((column) => column.type === "number" && holdsPlainNumbers(column));
  const [raw] = stages;

  const takePlainNumbers = (row: Row) => {
    if (!numeric || !isList(row) || row.length !== raw.length) return false;
    for (let j = 0; j < raw.length; j++) {
      const value = row[j];
      if (!Number.isFinite(value)) return false;
      raw[j] = value as number;
    }
    return true;
  };

  return (row) => {
    if (!takePlainNumbers(typeof row === "number" ? [row] : row))
      raw.set(readQuery(columns, [row] as Query).data);
    for (let i = 0; i < inputTransforms.length; i++)
      transformRow(inputTransforms[i], stages[i], 0, stages[i + 1], 0);
    evaluate(stages[inputTransforms.length], out);
    for (let o = 0; o < out.length; o++) {
      out[o] = targetValue(target, o, out[o]);
      if (!Number.isFinite(out[o])) throw beyondRange(0);
    }
    if (target.classes) return target.classes[indexOfMax(out)];
    const { data } = joinAngles(target.angles, outputs);
    return data.length === 1 ? data[0] : Array.from(data);
  };
}

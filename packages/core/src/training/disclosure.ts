// What a model gives away of its training rows.
import { createMatrix, type Matrix } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import type { ModelDefinition } from "../model/definition.js";
import { Model } from "../model/model.js";
import { applyTransforms } from "../model/transforms.js";
import type { Fit, Problem } from "../plugins/trainer.js";
import { holdsRows } from "../rows/held-rows.js";

/** The model, saying whether it holds any of the problem's rows, or any that the `start` model held. */
export function withDisclosure(
  { definition }: Model,
  { predictor, inputTransforms = [] }: Fit,
  problem: Problem,
  start?: ModelDefinition,
): Model {
  const dimensions = definition.columns.filter(({ type }) => type !== "category").length;
  const holds = (rows: Matrix, twins?: Int32Array) => {
    const x = applyTransforms(inputTransforms, rows);
    return complete(holdsRows(problem.workspace, predictor, { x, dimensions, twins }));
  };
  const earlier = start?.report.holdsRows && start.predictor.units > 0 && start.predictor;
  const isHolding =
    holds(problem.x, problem.twins) ||
    (earlier ? holds(createMatrix(earlier.units, earlier.inputs, earlier.centers)) : false);
  return new Model({ ...definition, report: { ...definition.report, holdsRows: isHolding } });
}

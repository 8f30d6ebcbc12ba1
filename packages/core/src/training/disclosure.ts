// What a model gives away of its training rows.
import { RbfError } from "../base/errors.js";
import { createMatrix, type Matrix } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import type { HeldOutErrors, ModelDefinition } from "../model/definition.js";
import type { Metrics, RegressionErrors } from "../model/metrics.js";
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

/** The greatest error is one row's, so it is given to one digit. */
function withRoundErrors(metrics: Metrics): Metrics {
  if (metrics.task !== "regression") return metrics;
  const round = <Errors extends RegressionErrors>(errors: Errors) => ({
    ...errors,
    maxError: Number(errors.maxError.toPrecision(1)),
  });
  return { ...round(metrics), targets: metrics.targets.map(round) };
}

/** The model with nothing of single rows in its report. It holds the trainer to its word. */
export function withHiddenRows({ definition }: Model): Model {
  const { trainer, holdsRows: isHolding, training, heldOut } = definition.report;
  if (isHolding) {
    const message = `Trainer "${trainer}" left a center on a row, though option "hideRows" forbids that. Try fewer units, or another trainer.`;
    throw new RbfError("unsupported", message, { option: "hideRows" });
  }
  const round = (errors: HeldOutErrors) => ({
    ...errors,
    metrics: withRoundErrors(errors.metrics),
  });
  const report = {
    ...definition.report,
    history: [],
    training: training && withRoundErrors(training),
    ...(heldOut && {
      heldOut: { ...round(heldOut), ...(heldOut.other && { other: round(heldOut.other) }) },
    }),
  };
  return new Model({ ...definition, report });
}

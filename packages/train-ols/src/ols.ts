import type { Fit, Fitting, Problem } from "@rbf/core";
import {
  bindKernel,
  createMatrix,
  defineTrainer,
  mergeRepeats,
  pickRows,
  pivotSpread,
  range,
  rowOf,
  sum,
  type Merged,
  type Steps,
} from "@rbf/core/fitting";
import { selectAmongRows, type Pool } from "./candidates.js";
import { tailSize } from "./design.js";
import { goalTest, meanErrors } from "./goal.js";
import { localPenalties } from "./local.js";
import { olsOptions, type Options } from "./options.js";
import { networkOf, selectUnits, type Selected } from "./select.js";
import { kernelsToTry, spacingOf, tune } from "./tuning.js";
import { foldsOf, shuffleForFolds } from "./folds.js";
import { predictFold } from "./validation.js";

const MOST_UNITS = 1000;
// With fewer different rows, leaving one out says nothing, and they are simply fitted.
const LEAST_VALIDATED_ROWS = 10;
const FOLDS = 10;

/** Outputs on rows that took no part in choosing the centers or their weights. */
function* heldOutOf(
  { workspace, random }: Problem,
  { samples, groupOf }: Merged,
  { design, products, selected }: Pool,
  smoothing: number,
): Steps<Fit["heldOut"]> {
  const outputs = createMatrix(samples.y.rows, samples.y.columns);
  const held = new Set<number>();
  for (const fold of foldsOf(samples, shuffleForFolds(samples.x, random), FOLDS)) {
    const predicted = yield* predictFold(
      workspace,
      design,
      products,
      smoothing,
      fold,
      selected.units,
    );
    fold.rows.forEach((row, i) => {
      rowOf(outputs, row).set(rowOf(predicted, i));
      held.add(row);
    });
  }
  const rows = range(groupOf.length).filter((row) => held.has(groupOf[row]));
  const groups = rows.map((row) => groupOf[row]);
  return { method: "cross-validation", rows, outputs: pickRows(outputs, groups) };
}

/** The user's row behind each unit, and the share of the targets' variance that it explains. */
function describeChoices(
  { sourceRows }: Problem,
  { groupOf, count }: Merged,
  { rows, design }: Pool,
  { selection, units }: Selected,
  losses: readonly number[],
) {
  const firstRows = new Int32Array(count);
  for (let row = groupOf.length - 1; row >= 0; row--) firstRows[groupOf[row]] = sourceRows[row];
  const terms = selection.chosen.slice(selection.fixed, selection.fixed + units);
  return {
    rows: terms.map((term) => firstRows[rows[term - tailSize(design)]]),
    ratios: terms.map((_, k) => (losses[k] - losses[k + 1]) / losses[0]),
  };
}

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  const { workspace } = problem;
  const merged = mergeRepeats(problem);
  const { samples, repairs } = merged;
  const validates = samples.x.rows >= LEAST_VALIDATED_ROWS;
  const kernels = kernelsToTry(samples.x, options).map((each) =>
    bindKernel(each, samples.x.columns),
  );
  const base = { samples, degree: options.degree ?? Math.max(kernels[0].minDegree, 0) };
  const meansOf = meanErrors(problem, merged);
  const met = goalTest(problem, meansOf, options);
  const criterion = options.stop ?? (met || !validates ? "units" : "leave-one-out");
  const rule = { criterion, most: options.units ?? MOST_UNITS, met };

  const given = options.smoothing ?? (met ? 0 : "auto");
  const { kernel, width, smoothing } = yield* tune(problem, base, kernels, rule.most, {
    width: options.width ?? (validates ? undefined : spacingOf(workspace, samples.x)),
    smoothing: given !== "auto" ? given : validates ? undefined : 0,
  });
  const pool = yield* selectAmongRows(
    problem,
    { ...base, kernel, width },
    smoothing,
    rule,
    options,
  );
  const { design, products } = pool;
  let { selected, penalties } = pool;
  if (options.local) {
    penalties = yield* localPenalties(workspace, design, products, penalties, rule);
    selected = yield* selectUnits(workspace, design, products, penalties, rule);
  }

  const { selection, units, errors, stopReason } = selected;
  const losses = errors.slice(0, units + 1).map((each) => sum(meansOf(each)));
  for (const [step, loss] of losses.entries()) {
    const snapshot = () => networkOf(workspace, design, selection, step);
    yield { step, total: units, units: step, loss, snapshot };
  }
  const { y, weights } = samples;
  const leaveOneOutLoss = errors[units].press / (y.columns * (weights ? sum(weights) : y.rows));
  return {
    predictor: networkOf(workspace, design, selection, units),
    heldOut: validates ? yield* heldOutOf(problem, merged, pool, smoothing) : undefined,
    stopReason,
    condition: pivotSpread(workspace, workspace.block(selection.triangularSystem(units).triangle)),
    repairs,
    details: {
      width,
      smoothing,
      candidates: pool.rows.length,
      leaveOneOutLoss: Number.isFinite(leaveOneOutLoss) ? leaveOneOutLoss : undefined,
      ...describeChoices(problem, merged, pool, selected, losses),
    },
  };
}

export const ols = defineTrainer({
  name: "ols",
  description: "Orthogonal least squares: picks rows as centers, the most useful first",
  options: olsOptions,
  fit,
});

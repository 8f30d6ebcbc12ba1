// A network has one metric and one kernel, and targets whose noise differs need their own. So each
// part is fitted alone, and one network then learns their predictions. Those have no noise, so any
// metric that resolves them serves.
import { createRandom, type Fit, type Matrix, type Problem } from "@rbf/core";
import { copyMatrix, meanSquare, pickRows, subtract, type Steps } from "@rbf/core/fitting";
import { applyTransforms, evaluatePredictor, pickValues, undoTransforms } from "@rbf/core/internal";
import { pickColumns } from "./divide.js";

/** A fit of `auto`, which always has held-out outputs. */
export type TestedFit = Fit & {
  readonly heldOut: NonNullable<Fit["heldOut"]> & { rows: Int32Array };
};

export interface Fitters {
  /** With no limit on the units, since the network is not kept. */
  alone(problem: Problem): Steps<TestedFit>;
  /** On a problem whose targets are predictions of the `actual` ones. */
  together(problem: Problem, actual: Matrix): Steps<TestedFit>;
}

const inProblemUnits = ({ targetTransforms = [] }: Fit, outputs: Matrix): Matrix => ({
  ...outputs,
  data: outputs.data.map((value, at) =>
    undoTransforms(targetTransforms, at % outputs.columns, value),
  ),
});

function setColumn(to: Matrix, column: number, from: Matrix, source: number): void {
  for (let i = 0; i < to.rows; i++)
    to.data[i * to.columns + column] = from.data[i * from.columns + source];
}

/**
 * The joint network's own test misses the noise that a part's fit followed, and a part's test misses
 * what the joint network fails to copy. Each target is given the worse of the two.
 */
function worstHeldOut(
  { y, weights }: Problem,
  joint: TestedFit,
  parts: readonly { targets: number[]; fit: TestedFit }[],
): TestedFit["heldOut"] {
  const fits = [joint, ...parts.map(({ fit }) => fit)];
  const places = fits.map(({ heldOut }) => new Map(Array.from(heldOut.rows, (row, i) => [row, i])));
  const rows = joint.heldOut.rows.filter((row) => places.every((own) => own.has(row)));
  const [actual, shares] = [pickRows(y, rows), weights && pickValues(weights, rows)];
  const lossOf = (outputs: Matrix, column: number, target: number) =>
    meanSquare(subtract(pickColumns(outputs, [column]), pickColumns(actual, [target])), shares);
  const worst = (kind: "outputs" | "besideOutputs") => {
    const [joined, ...own] = fits.map((fit, k) => {
      const at = rows.map((row) => places[k].get(row)!);
      return inProblemUnits(fit, pickRows(fit.heldOut[kind] ?? fit.heldOut.outputs, at));
    });
    parts.forEach(({ targets }, k) =>
      targets.forEach((target, o) => {
        if (lossOf(own[k], o, target) > lossOf(joined, target, target))
          setColumn(joined, target, own[k], o);
      }),
    );
    return applyTransforms(joint.targetTransforms ?? [], joined);
  };
  const besideOutputs = joint.heldOut.besideOutputs && worst("besideOutputs");
  return { ...joint.heldOut, rows, outputs: worst("outputs"), besideOutputs };
}

export function* fitApart(problem: Problem, lists: number[][], fitters: Fitters): Steps<TestedFit> {
  const { workspace, random, x, y, targetScale } = problem;
  // With one seed, all the fits test the same rows.
  const seed = random.integer(2 ** 31);
  const [denoised, smoothing] = [copyMatrix(y), new Array<number>(y.columns)];
  const parts = [];
  for (const targets of lists) {
    const [offsets, spreads] = [targetScale.offsets, targetScale.spreads].map((all) =>
      pickValues(all, targets),
    );
    const own = { y: pickColumns(y, targets), targetScale: { offsets, spreads } };
    const fit = yield* fitters.alone({ ...problem, ...own, random: createRandom(seed) });
    const inputs = applyTransforms(fit.inputTransforms ?? [], x);
    const values = inProblemUnits(fit, evaluatePredictor(workspace, fit.predictor, inputs));
    targets.forEach((target, o) => {
      setColumn(denoised, target, values, o);
      smoothing[target] = fit.details!.smoothing as number;
    });
    parts.push({ targets, fit });
  }
  const joint = yield* fitters.together({ ...problem, y: denoised, random: createRandom(seed) }, y);
  const heldOut = worstHeldOut(problem, joint, parts);
  return { ...joint, heldOut, details: { ...joint.details, smoothing } };
}

// One run of a trainer, from checked data to a model, as a generator.
import { RbfError } from "../base/errors.js";
import { drawEvidence } from "../calibration/evidence.js";
import { withUncertainty } from "../calibration/uncertainty.js";
import type { CheckedData } from "../data/checked-data.js";
import { refuseMeasuredClasses } from "../data/classes.js";
import { examplesOf } from "../data/examples.js";
import { withHoldOut } from "../data/grouping.js";
import { sortExamples } from "../data/row-order.js";
import { borrowWorkspace } from "../engine/lending.js";
import { continueFrame, learnFrame, poseProblem, type Frame } from "../frame/frame.js";
import { learnExamples } from "../frame/learn-examples.js";
import { requireEnoughToHide, roundRanges, withoutRareValues } from "../frame/hidden-rows.js";
import { Model } from "../model/model.js";
import { asFit, usableHeldOut } from "../plugins/fit.js";
import type { Fit, Fitting, Problem, Progress } from "../plugins/trainer.js";
import { groupRepeats } from "../rows/repeats.js";
import { assembleModel, withErrors } from "./assembly.js";
import { withDisclosure, withHiddenRows } from "./disclosure.js";
import { heldOutByFolds } from "./folds.js";
import { History } from "./history.js";
import { fitMean, hasTwoDifferentRows, refuseConstantTable } from "./mean-fit.js";
import type { Run } from "./run.js";
import { requireFittableTail } from "./tail-limits.js";

/** What a run reports as it goes. */
export interface TrainingProgress extends Omit<Progress, "snapshot"> {
  /** The model so far, if the trainer has one. Call it before training goes on. */
  readonly snapshot?: () => Model;
}

export type Training<Result = Model> = Generator<TrainingProgress | undefined, Result, void>;

/** An async generator would never be seen to finish. */
function requireGenerator(fitting: Fitting, trainer: string): Fitting {
  if (typeof fitting?.next === "function" && Symbol.iterator in fitting) return fitting;
  const message = `The fit of trainer "${trainer}" is not a synchronous generator. Write it as *fit(problem, options).`;
  throw new RbfError("bad-plugin", message);
}

/** Stands in for a trainer's `fit`. */
export type SessionFit = (problem: Problem, frame: Frame) => Fitting;

/** Fits on each fold's other rows, with no uncertainty data, since nothing would read it. */
export function refitter<Options>(run: Run<Options>): (data: CheckedData) => Training {
  // Which numbers are no-data codes has been settled on all the rows.
  const settings = { ...run.settings, uncertainty: false, keepCodes: true };
  return (data) => runSession({ ...run, settings }, data, { isFold: true });
}

/** Whether the trainer's held-out outputs would flatter it, or it has none though they are wanted. */
function needsFolds(problem: Problem, fit: Fit, isWanted = false): boolean {
  const { x, groups } = problem;
  if (!hasTwoDifferentRows(problem)) return false;
  const heldOut = usableHeldOut(fit);
  if (!heldOut) return isWanted || (groups !== undefined && fit.heldOut !== undefined);
  if (!groups) return false;
  // A trainer merges equal rows, and cannot then hold out one group's without the others'.
  const firsts: number[] = [];
  return (
    !heldOut.isByGroup ||
    groupRepeats(x).groupOf.some((same, row) => (firsts[same] ??= groups[row]) !== groups[row])
  );
}

export function* runSession<Options>(
  run: Run<Options>,
  given: CheckedData,
  { otherFit, isFold }: { otherFit?: SessionFit; isFold?: boolean } = {},
): Training {
  const { trainer, own, settings, start, absoluteWeights } = run;
  const { data, examples: filled } = start
    ? { data: given, examples: examplesOf(given, settings.task, start) }
    : learnExamples(given, settings);
  if (!isFold && !start) refuseMeasuredClasses(filled);
  // A stream keeps track of its sample's rows by their positions.
  const ordered = otherFit || trainer.usesRowOrder?.(own) ? filled : sortExamples(filled);
  const { hideRows } = settings;
  const examples = yield* withHoldOut(hideRows ? withoutRareValues(ordered) : ordered, data);
  if (hideRows && !isFold) requireEnoughToHide(examples);

  const { workspace, giveBack } = borrowWorkspace();
  let fitting: Fitting | undefined;
  try {
    let frame = start
      ? continueFrame(start, examples, settings)
      : yield* learnFrame(workspace, examples, settings);
    if (hideRows) frame = { ...frame, ranges: roundRanges(examples) };
    const problem = {
      ...poseProblem(workspace, examples, frame, { seed: settings.seed, absoluteWeights }),
      start: start?.predictor,
      hideRows,
    };
    requireFittableTail(problem.x, run.degree);
    const history = new History();
    const assemble = (fit: Fit) => {
      const summary = { trainer: trainer.name, rows: problem.x.rows, history: history.points() };
      const model = assembleModel(frame, fit, summary);
      // A fold's model is only scored, and never shared.
      return isFold ? model : withDisclosure(model, fit, problem, start);
    };

    const isMean = !start && !hasTwoDifferentRows(problem);
    if (isMean && !isFold && "table" in data) refuseConstantTable(problem, frame.columns);
    if (isMean) fitting = fitMean(problem);
    else
      fitting =
        otherFit?.(problem, frame) ?? requireGenerator(trainer.fit(problem, own), trainer.name);
    let step = fitting.next();
    for (; !step.done; step = fitting.next()) {
      const progress = step.value;
      if (progress) history.add(progress);
      const snapshot = progress?.snapshot;
      yield progress && { ...progress, snapshot: snapshot && (() => assemble(asFit(snapshot()))) };
    }
    let fit = asFit(step.value ?? ({} as never));
    const model = assemble(fit);
    if (!isFold && needsFolds(problem, fit, settings.uncertainty)) {
      const byFolds = yield* heldOutByFolds(refitter(run), data, examples, model, settings.seed);
      fit = { ...fit, heldOut: byFolds };
    }
    let scored = withErrors(model, fit, problem, examples);
    if (hideRows && !isFold) scored = withHiddenRows(scored);
    if (settings.uncertainty === false) return scored;
    const evidence = drawEvidence(problem, fit, examples.x);
    return new Model(withUncertainty(scored.definition, frame, evidence));
  } finally {
    fitting?.return(undefined as never);
    giveBack();
  }
}

// One run of a trainer, from the user's data to a model, as a generator.
import { RbfError } from "../base/errors.js";
import { complete } from "../base/steps.js";
import { borrowWorkspace } from "../engine/lending.js";
import type { ModelDefinition } from "../model/definition.js";
import { Model } from "../model/model.js";
import { asFit, usableHeldOut } from "../plugins/fit.js";
import { assembleModel, withErrors } from "./assembly.js";
import { withCircularFills } from "../frame/circular-fills.js";
import { splitOptions, type ParsedCommonOptions } from "../plugins/common-options.js";
import { drawEvidence } from "../calibration/evidence.js";
import { readExamples, type TrainingData } from "../data/examples.js";
import { heldOutByFolds } from "./folds.js";
import { History } from "./history.js";
import { fitMean, hasTwoDifferentRows } from "./mean-fit.js";
import { continueFrame, learnFrame, poseProblem, type Settings } from "../frame/frame.js";
import { requireFittableTail } from "./tail-limits.js";
import type { Fitting, Problem, Progress, Trainer } from "../plugins/trainer.js";
import { withUncertainty } from "../calibration/uncertainty.js";

/** What a run reports as it goes. */
export interface TrainingProgress extends Omit<Progress, "snapshot"> {
  /** The model so far, if the trainer has one. Call it before training goes on. */
  readonly snapshot?: () => Model;
}

/** The trainer's own options that also bear on how the data is prepared. */
interface SharedOptions {
  readonly width?: unknown;
  readonly widths?: unknown;
  readonly widthRange?: unknown;
  readonly degree?: unknown;
  readonly smoothing?: unknown;
  readonly from?: Model;
}

function settingsFor(
  trainer: Pick<Trainer, "learnsScale">,
  common: ParsedCommonOptions,
  own: SharedOptions,
): Settings {
  const width = own.width ?? own.widths ?? own.widthRange;
  const scale = common.scale ?? (width === undefined ? "auto" : "none");
  return {
    ...common,
    scale: scale === "auto" && trainer.learnsScale ? "standard" : scale,
    drawsInOutliers: scale === "auto",
    hasBias: own.degree !== -1,
  };
}

export function requireTrainer<Input, Options>(trainer: Trainer<Input, Options>): void {
  if (typeof trainer?.fit !== "function") {
    const message =
      "The first argument is not a trainer. Import one, such as kmeans from @rbf/train-kmeans.";
    throw new RbfError("bad-plugin", message);
  }
  if (!trainer.options?.["~standard"]?.jsonSchema) {
    const message = `Trainer "${trainer.name}" has no options schema. Give it one, such as z.object({}) from zod 4.`;
    throw new RbfError("bad-plugin", message);
  }
}

/** An async generator would never be seen to finish. */
function requireGenerator(fitting: Fitting, trainer: string): Fitting {
  if (typeof fitting?.next === "function" && Symbol.iterator in fitting) return fitting;
  const message = `The fit of trainer "${trainer}" is not a synchronous generator. Write it as *fit(problem, options).`;
  throw new RbfError("bad-plugin", message);
}

/** Stands in for a trainer's `fit`. `blank` reads more rows as the finished model will. */
export type SessionFit<Options> = (
  problem: Problem,
  options: Options,
  blank: ModelDefinition,
) => Fitting;

/**
 * Trains one step at a time, for callers that pause and resume. It yields progress, or undefined
 * in the middle of long work. Call its `return` to give up early.
 */
export function trainSteps<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options: object = {},
): Generator<TrainingProgress | undefined, Model, void> {
  return runSession(trainer, data, options);
}

export function* runSession<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options: object,
  otherFit?: SessionFit<Options>,
): Generator<TrainingProgress | undefined, Model, void> {
  requireTrainer(trainer);
  const { common, own } = splitOptions(trainer, options);
  const shared = own as SharedOptions;
  const start = shared.from?.definition;
  if (trainer.task && common.task && trainer.task !== common.task) {
    const message = `Trainer "${trainer.name}" does only ${trainer.task}. Choose another trainer or task.`;
    throw new RbfError("unsupported", message, { option: "task" });
  }
  const given = readExamples(data, common.task ?? trainer.task, start);
  const examples = start ? given : withCircularFills(given, data, common);

  const { workspace, giveBack } = borrowWorkspace();
  let fitting: Fitting | undefined;
  try {
    const frame = start
      ? continueFrame(start, examples, common)
      : yield* learnFrame(workspace, examples, settingsFor(trainer, common, shared));
    const absoluteWeights = shared.smoothing !== undefined && shared.smoothing !== "auto";
    const problem = {
      ...poseProblem(workspace, examples, frame, { seed: common.seed, absoluteWeights }),
      start: start?.predictor,
    };
    requireFittableTail(problem.x, shared.degree);
    const history = new History();
    const run = () => ({ trainer: trainer.name, rows: problem.x.rows, history: history.points() });

    const blank = () => assembleModel(frame, complete(fitMean(problem)), run()).definition;
    if (!start && !hasTwoDifferentRows(problem)) fitting = fitMean(problem);
    else if (otherFit) fitting = otherFit(problem, own, blank());
    else fitting = requireGenerator(trainer.fit(problem, own), trainer.name);
    let step = fitting.next();
    for (; !step.done; step = fitting.next()) {
      const progress = step.value;
      if (progress) history.add(progress);
      const snapshot = progress?.snapshot;
      yield (
        progress && {
          ...progress,
          snapshot: snapshot && (() => assembleModel(frame, asFit(snapshot()), run())),
        }
      );
    }
    let fit = asFit(step.value ?? ({} as never));
    const model = assembleModel(frame, fit, run());
    if (common.uncertainty && !usableHeldOut(fit) && hasTwoDifferentRows(problem)) {
      const refit = (part: TrainingData) =>
        trainSteps(trainer, part, { ...options, uncertainty: false });
      fit = { ...fit, heldOut: yield* heldOutByFolds(refit, data, examples, model, common.seed) };
    }
    const scored = withErrors(model, fit, problem, examples);
    if (common.uncertainty === false) return scored;
    const evidence = drawEvidence(problem, fit, problem.random);
    return new Model(withUncertainty(scored.definition, frame, evidence));
  } finally {
    fitting?.return(undefined as never);
    giveBack();
  }
}

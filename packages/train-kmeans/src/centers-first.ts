// The steps that the three trainers share: centers, then widths, then weights.
import {
  RbfError,
  type Fit,
  type Fitting,
  type Problem,
  type Stream,
  type Trainer,
} from "@rbf/core";
import { pickSamples, subsample, unmergeOutputs } from "@rbf/core/fitting";
import { counted, OutputSolver, requireSolverMemory, type OutputFit } from "@rbf/core/internal";
import { chooseLayer, MOST_UNITS } from "./choose-layer.js";
import type { Choice } from "./choose-widths.js";
import { fitByLms } from "./lms.js";
import type { SharedOptions } from "./options.js";
import type { Placement } from "./placement.js";
import { isUnpredictable, mergeCopies } from "./repeats.js";
import { readSetup, type Setup } from "./setup.js";
import { fitWeights, progressOf } from "./weights.js";

const MOST_SEARCHED_ROWS = 50_000;
// Rows × units for a stream's leave-one-out error.
const CHECKED_VALUES = 3e6;
// Units that barely overlap, and all but no ridge: the fit goes through each point and stays tame.
const THROUGH_POINTS = { overlap: 1, smoothing: 1e-6 };

/** What the report says of a layer and its weights. */
function describeFit(setup: Setup, { layer, shape }: Choice, fit?: OutputFit) {
  const { rows: units } = layer.centers;
  const count = (setup.units ?? units) - units;
  const reason = setup.hiddenRows
    ? "so that each stands for enough rows to hide them"
    : "since only that many rows have different inputs";
  const message = `Used ${counted(units, "unit")}, ${reason}.`;
  return {
    condition: fit?.condition,
    repairs: count > 0 ? [{ kind: "fewer-units", count, message }] : [],
    details: {
      ...(setup.width === undefined ? shape : { width: setup.width }),
      ...(fit && { smoothing: fit.smoothing }),
    },
  };
}

/** The merged samples, the layer chosen for them, and the setup that its weights are to follow. */
function* designLayer(problem: Problem, given: Setup, rows?: number) {
  const merged = mergeCopies(problem);
  const asked = given.start?.rows ?? Math.min(given.units ?? 0, merged.count);
  requireSolverMemory(asked, problem.y.columns);
  const searched =
    given.units === undefined
      ? subsample(merged.samples, MOST_SEARCHED_ROWS, problem.random)
      : merged.samples;
  let setup = given;
  let choice = yield* chooseLayer(problem, searched, setup, rows ?? merged.count);
  if (setup.smoothing === "auto" && choice.fit && isUnpredictable(merged, choice.fit.loss)) {
    const { overlap = THROUGH_POINTS.overlap, units = Math.min(merged.count, MOST_UNITS) } = setup;
    setup = { ...setup, units, overlap, smoothing: THROUGH_POINTS.smoothing };
    choice = yield* chooseLayer(problem, searched, setup, merged.count);
  }
  return { merged, setup, choice, isFinal: searched === merged.samples };
}

function* fitAtOnce(problem: Problem, given: Setup): Fitting<Fit> {
  const { merged, setup, choice, isFinal } = yield* designLayer(problem, given);
  if (setup.solver === "lms") {
    const predictor = yield* fitByLms(problem, choice.layer, setup);
    return { predictor, stopReason: "epoch limit", ...describeFit(given, choice) };
  }
  let fit = isFinal ? choice.fit : undefined;
  if (!fit) {
    fit = yield* fitWeights(problem, merged.samples, choice.layer, setup, choice.fit?.smoothing);
    yield progressOf(setup, fit);
  }
  const heldOut = {
    method: "leave-one-out",
    ...unmergeOutputs(merged.groupOf, fit.rows, fit.heldOut),
    // A held-out cell keeps its centers, and a real gap has none, so core must refit without each.
    ...(problem.grouping === "gaps" && { isByGroup: false }),
  };
  return { predictor: fit.network, heldOut, ...describeFit(given, choice, fit) };
}

/** The sample decides the layer, and all the rows decide the weights. */
function* fitStream(sample: Problem, stream: Stream, given: Setup): Fitting<Fit> {
  const { workspace, random, x, y } = sample;
  if (given.solver === "lms") {
    const message = 'The LMS rule needs all its rows at once. Use solver "direct" for a stream.';
    throw new RbfError("unsupported", message, { option: "solver" });
  }
  const { merged, setup, choice } = yield* designLayer(sample, given, stream.rows);
  const pilot = choice.fit ?? (yield* fitWeights(sample, merged.samples, choice.layer, setup));
  yield progressOf(setup, pilot);

  // Where most rows are copies, each is predicted by its twins, so the pilot's choice has to stand.
  // So it must for groups, most of whose rows lie outside the sample and cannot be held out.
  const keepsPilot = setup.smoothing === "auto" && (2 * merged.count < x.rows || sample.groups);
  const smoothing = keepsPilot ? (pilot.smoothing * stream.rows) / x.rows : setup.smoothing;
  const settings = { degree: setup.degree, smoothing, guess: pilot.smoothing };
  const solver = new OutputSolver(workspace, choice.layer, y.columns, settings);
  const rows = random.sample(x.rows, Math.ceil(CHECKED_VALUES / pilot.network.units));
  let fit;
  while (!fit) {
    yield* stream.pass((batch) => solver.add(batch));
    fit = yield* solver.solve({ ...pickSamples(sample, rows), groups: undefined });
  }
  yield progressOf(setup, fit);
  const tested = sample.groups
    ? yield* fitWeights(sample, merged.samples, choice.layer, setup, pilot.smoothing)
    : undefined;
  const heldOut = {
    method: "leave-one-out",
    ...(tested
      ? unmergeOutputs(merged.groupOf, tested.rows, tested.heldOut)
      : { rows, ...fit.heldOut }),
  };
  return { predictor: fit.network, heldOut, ...describeFit(given, choice, fit) };
}

/** The members of a trainer that places its centers in the given way. */
export function centersFirst<Options extends SharedOptions>(
  placementFor: (options: Options) => Placement,
): Pick<Trainer<unknown, Options>, "fit" | "fitStream"> {
  return {
    fit: (problem, options) =>
      fitAtOnce(problem, readSetup(problem, placementFor(options), options)),
    fitStream: (sample, stream, options) =>
      fitStream(sample, stream, readSetup(sample, placementFor(options), options)),
  };
}

import type { Fit, Fitting, InputTransform, Matrix, Problem } from "@rbf/core";
import {
  bindKernel,
  complete,
  defineTrainer,
  meanSquare,
  pickRows,
  range,
  subtract,
  sum,
} from "@rbf/core/fitting";
import {
  applyTransforms,
  evaluatePredictor,
  invertOrder,
  pickValues,
  roundWarp,
  silently,
} from "@rbf/core/internal";
import { rankInputs } from "./importance.js";
import type { Options } from "./options.js";
import { profile } from "./profile.js";
import {
  leaveOutSingly,
  mergeRows,
  pickDistinct,
  shiftOutputs,
  warpTargets,
  type DistinctRows,
} from "./rows.js";
import { describeInputs, transformsOf, warpedNames } from "./search/metric.js";
import type { Guess } from "./search/refine.js";
import { search } from "./search/search.js";
import { bestAllowed, pooledRival, throughEveryRow } from "./solve/choose.js";
import { refuseInterpolation } from "./solve/interpolate.js";
import { direct } from "./solve/methods.js";
import type { Candidate, System } from "./solve/system.js";
import { fitApart, type TestedFit } from "./targets/apart.js";
import { divideTargets } from "./targets/divide.js";
import { isWorthItsRows } from "./worth.js";

const SNAPSHOT_ROWS = 256;
// With hideRows a warp's origin is rounded, but moves by no more than half this many deviations.
const MOST_HIDING_STEP = 1 / 4;
// A fit whose mean squared error on its own rows is below this has found no noise.
const NOISELESS = 1e-6;

/** A fit for `fitApart` is `isPart` of the targets, or is of predictions of the `actual` ones. */
function* fit(
  posed: Problem,
  chosen: Options,
  { isPart, actual }: { isPart?: boolean; actual?: Matrix } = {},
): Fitting<TestedFit> {
  const { effort, units, ...given } = chosen;
  // Merged twins would be missed by a fit that is to pass through every row.
  const problem = given.smoothing === 0 ? { ...posed, twins: undefined } : posed;
  const { workspace, random, x, hideRows } = problem;
  const { rows, placeOf, repairs } = mergeRows(problem);
  if (given.smoothing === 0 && (hideRows || (units ?? Infinity) < rows.x.rows)) {
    const reason = `that takes a unit on each, which option "${hideRows ? "hideRows" : "units"}" forbids`;
    throw refuseInterpolation(reason, "Leave out one of the two.");
  }
  const inputs = describeInputs(rows.x, problem);
  const kernel = given.kernel === undefined ? undefined : bindKernel(given.kernel, x.columns);
  const smoothing = given.smoothing === "auto" ? undefined : given.smoothing;
  // Only a positive definite kernel has a likelihood. For any other, the widths are learned with one.
  const isSearchable = !kernel || kernel.definiteness === "positive";

  /** The rows as a guess sees them, and the transforms that make them so. */
  function pose(guess: Guess, some: DistinctRows) {
    const hide = <Transform extends InputTransform>(transform: Transform) =>
      hideRows ? roundWarp(transform, MOST_HIDING_STEP) : transform;
    const inputTransforms = transformsOf(inputs, guess.metric).map(hide);
    const targetWarp = guess.targetWarp && hide(guess.targetWarp);
    const system: System & DistinctRows = {
      ...warpTargets(some, targetWarp),
      x: applyTransforms(inputTransforms, some.x),
      places: problem.places && applyTransforms(inputTransforms, problem.places),
      workspace,
      random,
      effort,
      hideRows,
      kernel: guess.kernel,
      smoothing: smoothing ?? guess.smoothing,
      keepsSmoothing: smoothing !== undefined,
    };
    const targetTransforms = targetWarp ? [targetWarp] : [];
    return { system, inputTransforms, targetTransforms };
  }

  function preview(guess: Guess): Fit {
    const count = Math.min(rows.x.rows, SNAPSHOT_ROWS, units ?? Infinity);
    const { system, ...transforms } = pose(guess, pickDistinct(rows, range(count)));
    return { ...transforms, predictor: complete(direct(system, 0)).predictor };
  }

  const searching = search(problem, rows, inputs, {
    effort,
    ...(isSearchable && { kernel, smoothing }),
  });
  let next = searching.next();
  for (let step = 0; !next.done; next = searching.next()) {
    const guess = next.value;
    yield (
      guess && {
        step: ++step,
        loss: sum(guess.squares) / guess.squares.length,
        snapshot: () => preview(guess),
      }
    );
  }
  const learned = next.value;

  const { system, ...transforms } = pose(learned, rows);
  const mayDivide = problem.task === "regression" && isSearchable && smoothing === undefined;
  const parts = mayDivide && !isPart && !actual ? yield* divideTargets(system) : [];
  if (parts.length > 1) {
    const unlimited = { ...chosen, units: undefined };
    return yield* fitApart(problem, parts, {
      alone: (part) => silently(fit({ ...part, hideRows: false }, unlimited, { isPart: true })),
      together: (whole, y) => silently(fit(whole, chosen, { actual: y })),
    });
  }

  const targets = { ...problem, y: applyTransforms(transforms.targetTransforms, problem.y) };
  /** A candidate with its outputs on the rows that it tested, and its held-out ones on the problem's. */
  function assess({ rows: tested, ...solved }: Candidate) {
    const fitted = evaluatePredictor(workspace, solved.predictor, pickRows(system.x, tested));
    const heldOut = leaveOutSingly(targets, placeOf, system, { ...solved, tested, fitted });
    return { ...solved, tested, fitted, heldOut };
  }

  const fixed = { kernel, units };
  const best = yield* (smoothing === 0 ? throughEveryRow : bestAllowed)(system, fixed);
  let solved = assess(best);
  const missed = meanSquare(subtract(pickRows(system.y, best.rows), solved.fitted));
  const mayShrink = !hideRows && !isPart && (actual !== undefined || missed > NOISELESS);
  // The methods for large systems have been compared with a smaller network already.
  const isUntried = best.method === "direct" || best.method === "ridge";
  if (mayShrink && isUntried && best.predictor.units === rows.x.rows) {
    const rival = assess(yield* pooledRival(system, fixed, best));
    const judged = { ...problem, y: actual ?? problem.y };
    if (!isWorthItsRows(judged, transforms.targetTransforms, solved.heldOut, rival.heldOut))
      solved = rival;
  }

  const { predictor, heldOut, condition, method, tested, fitted } = solved;
  return {
    ...transforms,
    predictor,
    condition,
    repairs,
    fitted:
      fitted.rows === rows.x.rows && !problem.twins
        ? pickRows(fitted, pickValues(invertOrder(tested), placeOf))
        : undefined,
    heldOut: { method: "leave-one-out", ...shiftOutputs(heldOut, placeOf, learned.influence) },
    details: {
      method,
      smoothing: solved.smoothing,
      warpedInputs: warpedNames(inputs, learned.metric),
      mixedInputs: learned.metric.mixing.length > 0,
      warpedTarget: learned.targetWarp !== undefined,
      importance: yield* rankInputs(workspace, { predictor, ...transforms }, inputs, rows.x),
    },
  };
}

/** Learns a width for each input, the kernel, the smoothing and the number of units. */
export const auto = defineTrainer({
  ...profile,
  fit: (problem, chosen) => fit(problem, chosen),
});

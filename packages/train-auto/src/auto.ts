import type { Fit, Fitting, Problem } from "@rbf/core";
import { bindKernel, complete, defineTrainer, pickRows, range, sum } from "@rbf/core/fitting";
import { applyTransforms, evaluatePredictor, invertOrder, pickValues } from "@rbf/core/internal";
import { rankInputs } from "./importance.js";
import { options, type Options } from "./options.js";
import { leaveOutSingly, mergeRows, pickDistinct, warpTargets, type DistinctRows } from "./rows.js";
import { describeInputs, transformsOf, warpedNames } from "./search/metric.js";
import type { Guess } from "./search/refine.js";
import { search } from "./search/search.js";
import { direct } from "./solve/methods.js";
import { solveRidge } from "./solve/ridge.js";
import { REDUCED_UNITS, solve } from "./solve/solve.js";
import type { System } from "./solve/system.js";

const SNAPSHOT_ROWS = 256;

function* fit(problem: Problem, { effort, units, ...given }: Options): Fitting<Fit> {
  const { workspace, random, x } = problem;
  const { rows, placeOf, repairs } = mergeRows(problem);
  const inputs = describeInputs(rows.x, problem);
  const kernel = given.kernel === undefined ? undefined : bindKernel(given.kernel, x.columns);
  const smoothing = given.smoothing === "auto" ? undefined : given.smoothing;
  // Only a positive definite kernel has a likelihood. For any other, the widths are learned with one.
  const isSearchable = !kernel || kernel.definiteness === "positive";

  /** The rows as a guess sees them, and the transforms that make them so. */
  function pose(guess: Guess, some: DistinctRows) {
    const inputTransforms = transformsOf(inputs, guess.metric);
    const system: System & DistinctRows = {
      ...warpTargets(some, guess.targetWarp),
      x: applyTransforms(inputTransforms, some.x),
      places: problem.places && applyTransforms(inputTransforms, problem.places),
      workspace,
      random,
      effort,
      kernel: guess.kernel,
      smoothing: smoothing ?? guess.smoothing,
      keepsSmoothing: smoothing !== undefined,
    };
    const targetTransforms = guess.targetWarp ? [guess.targetWarp] : [];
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
  const hasFewUnits = units !== undefined && units < Math.min(rows.x.rows, REDUCED_UNITS);
  const kernels = kernel
    ? [kernel]
    : [...new Set([learned.kernel.name, "gaussian"])].map((name) => bindKernel(name, x.columns));
  const solved = yield* hasFewUnits || !isSearchable
    ? solveRidge(system, kernels, Math.min(units ?? Infinity, REDUCED_UNITS))
    : solve(system, units);

  const { predictor, heldOut, condition, method } = solved;
  const tested = solved.rows ?? range(heldOut.outputs.rows);
  const fitted = evaluatePredictor(workspace, predictor, pickRows(system.x, tested));
  const targets = {
    y: applyTransforms(transforms.targetTransforms, problem.y),
    weights: problem.weights,
  };
  return {
    ...transforms,
    predictor,
    condition,
    repairs,
    fitted:
      fitted.rows === rows.x.rows && !problem.twins
        ? pickRows(fitted, pickValues(invertOrder(tested), placeOf))
        : undefined,
    heldOut: {
      method: "leave-one-out",
      ...leaveOutSingly(targets, placeOf, system, { tested, fitted, heldOut }),
    },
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
  name: "auto",
  description: "Learns a width for each input, the kernel, the smoothing and the number of units.",
  options,
  learnsScale: true,
  fit,
});

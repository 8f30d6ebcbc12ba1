// Levenberg-Marquardt on a network's squared error, with the damping rule of Nielsen (1999).
import { createMatrix, firstNonFinite, range, type Matrix } from "../../base/matrix.js";
import type { Random } from "../../base/random.js";
import type { Steps } from "../../base/steps.js";
import { requireMemory } from "../../engine/limits.js";
import type { Workspace } from "../../engine/workspace.js";
import { cholesky, solveCholesky } from "../../linalg/cholesky.js";
import { asColumn } from "../../linalg/multiply.js";
import { gaussNewtonMatrix } from "./gauss-newton.js";
import type { Descent } from "../../optimize/lbfgs.js";
import type { NetworkLoss } from "./network-loss.js";
import { networkAt } from "./parameters.js";
import { subsample } from "../../base/samples.js";

// The damping adapts within a few steps, so its start matters little. At the most, the descent ends.
const FIRST_DAMPING = 1e-3;
const [LEAST_DAMPING, MOST_DAMPING] = [1e-14, 1e12];
// The gradient is exact, so a curvature from some of the rows changes the path but not its end.
const CURVATURE_ROWS_PER_PARAMETER = 6;
const LEAST_CURVATURE_ROWS = 2000;

const curvatureRows = (parameters: number) =>
  Math.max(LEAST_CURVATURE_ROWS, CURVATURE_ROWS_PER_PARAMETER * parameters);

/** Roughly the operations in one step, beside those of the loss. */
export function marquardtStepCost(rows: number, parameters: number): number {
  return parameters ** 2 * (Math.min(rows, curvatureRows(parameters)) + parameters);
}

/** Solves (curvature + damping / scale²) step = -gradient for the parameters that are free. */
function* solveStep(
  workspace: Workspace,
  curvature: Matrix,
  gradient: Float64Array,
  scales: Float64Array,
  damping: number,
): Steps<Float64Array | undefined> {
  const free = range(scales.length).filter((i) => scales[i] > 0);
  const size = free.length;
  const mark = workspace.mark();
  const system = workspace.vector(size * size);
  for (let a = 0; a < size; a++) {
    const row = free[a] * curvature.columns;
    for (let b = a; b < size; b++) system[a * size + b] = curvature.data[row + free[b]];
    system[a * (size + 1)] += damping / scales[free[a]] ** 2;
  }
  const upper = yield* cholesky(workspace, createMatrix(size, size, system));
  const downhill = asColumn(Float64Array.from(free, (i) => -gradient[i]));
  const step = upper && new Float64Array(scales.length);
  if (step)
    solveCholesky(workspace, upper, downhill).data.forEach((move, a) => (step[free[a]] = move));
  workspace.release(mark);
  return step;
}

/**
 * Every iterate from `start`, itself the first. No step moves a center or a width by more than its
 * scale, and parameters with a scale of 0 stay. The loss must be squared error.
 */
export function* descendMarquardt(
  { workspace, random }: { workspace: Workspace; random: Random },
  loss: NetworkLoss,
  start: Float64Array,
  scales: Float64Array,
): Descent {
  const size = start.length;
  requireMemory(3 * 8 * size * size, "Levenberg-Marquardt", 'Use fewer units, or method "lbfgs".');
  const sample = subsample(loss.samples, curvatureRows(size), random);
  const limited = loss.shape.centers.length + loss.shape.units;
  let [point, gradient] = [start, new Float64Array(size)];
  let value = yield* loss.evaluate(point, gradient);
  yield { point, value };

  for (let damping = FIRST_DAMPING; damping < MOST_DAMPING && value < Infinity;) {
    const mark = workspace.mark();
    const curvature = yield* gaussNewtonMatrix(workspace, networkAt(loss.shape, point), sample);
    for (let i = limited; i < limited + loss.shape.weights.length; i++) {
      curvature.data[i * (size + 1)] += loss.smoothing / loss.totalWeight;
    }
    loss.prior?.strengths.forEach((strength, i) => {
      curvature.data[i * (size + 1)] += strength / loss.totalWeight;
    });
    let hasMoved = false;
    for (let growth = 2; !hasMoved && damping < MOST_DAMPING; growth *= 2) {
      const step = yield* solveStep(workspace, curvature, gradient, scales, damping);
      if (step?.every((move, i) => i >= limited || Math.abs(move) <= scales[i])) {
        const [next, nextGradient] = [point.map((old, i) => old + step[i]), new Float64Array(size)];
        const nextValue = yield* loss.evaluate(next, nextGradient);
        if (nextValue < value && firstNonFinite(nextGradient) < 0) {
          let predicted = 0;
          step.forEach((move, i) => {
            if (move !== 0)
              predicted += (move * ((damping * move) / scales[i] ** 2 - gradient[i])) / 2;
          });
          const gainRatio = (value - nextValue) / predicted;
          damping = Math.max(
            damping * Math.max(1 / 3, 1 - (2 * gainRatio - 1) ** 3),
            LEAST_DAMPING,
          );
          [point, gradient, value, hasMoved] = [next, nextGradient, nextValue, true];
        }
      }
      if (!hasMoved) damping *= growth;
    }
    workspace.release(mark);
    if (hasMoved) yield { point, value };
  }
}

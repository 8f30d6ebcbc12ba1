// Follows an optimizer epoch by epoch, reports on it, and decides when to stop.
import { RbfError, type Fitting, type Network } from "@rbf/core";
import { evaluateNetwork, plateauTest, type Samples } from "@rbf/core/fitting";
import { NetworkLoss, parametersOf } from "@rbf/core/internal";
import { isSecondOrder } from "./defaults.js";
import { createOptimizer, type Run } from "./optimizer.js";

export interface Outcome {
  readonly network: Network;
  /** The epoch that gave the network. */
  readonly epoch: number;
  /** How many were run. */
  readonly epochs: number;
  readonly stopReason: string;
}

// The second-order methods have converged once 5 epochs leave the loss's fifth digit alone.
const CONVERGENCE = { steps: 5, share: 1e-5 };

/** Half the weighted sum of squared errors, in the targets' units. */
function halfSquaredError({ problem }: Run, network: Network, { x, y, weights }: Samples): number {
  const { data } = evaluateNetwork(problem.workspace, network, x);
  const { spreads } = problem.targetScale;
  return data.reduce((total, output, i) => {
    const error = (output - y.data[i]) * spreads[i % y.columns];
    return total + ((weights?.[Math.floor(i / y.columns)] ?? 1) * error * error) / 2;
  }, 0);
}

/** Trains until a rule says stop. Returns the epoch with the least loss, on `validation` if there is any. */
export function* trainUntilStop(
  run: Run,
  start: Network,
  samples: Samples,
  { validation, firstStep = 0 }: { validation?: Samples; firstStep?: number },
): Fitting<Outcome> {
  const { problem, options, epochs, patience, method } = run;
  const [{ workspace }, { targetError }] = [problem, options];
  const mark = workspace.mark();
  const optimizer = createOptimizer(run, start, samples);
  const validationLoss =
    validation && new NetworkLoss(workspace, start, validation, { loss: run.loss });
  // Evaluating a loss writes its gradient, which is not needed here.
  const scratch = parametersOf(start);
  // Progress gives the mean squared error, where the loss is half the sum over the outputs.
  const toReported = run.loss === "squared" ? 2 / start.outputs : 1;
  const hasConverged = plateauTest(CONVERGENCE);
  let first = { point: scratch, score: Infinity, epoch: 0 };
  let [best, epoch] = [first, -1];
  // These are the only reasons for which a descent ends by itself.
  let stopReason = isSecondOrder(method) ? "converged" : "diverged";
  for (const iterate of optimizer.descent) {
    yield;
    if (!iterate) continue;
    const { point, value } = iterate;
    if (++epoch === 0) first = { point, score: value, epoch };
    if (!Number.isFinite(value)) {
      const message =
        "The starting network's loss is not finite. Give wider units or smaller weights, or another starting model.";
      throw new RbfError("numerical", message);
    }
    const snapshot = () => optimizer.networkAt(point);
    const score = validationLoss
      ? yield* validationLoss.evaluate(parametersOf(snapshot()), scratch)
      : value;
    const meetsTarget =
      targetError !== undefined && halfSquaredError(run, snapshot(), samples) <= targetError;
    if (score < best.score || meetsTarget || epoch === 0) best = { point, score, epoch };
    yield {
      step: firstStep + epoch,
      total: firstStep + epochs,
      loss: toReported * value,
      validationLoss: validationLoss && toReported * score,
      units: start.units,
      snapshot,
    };

    if (meetsTarget) stopReason = "target error reached";
    else if (epoch >= epochs) stopReason = "epoch limit";
    else if (validationLoss && epoch - best.epoch >= patience)
      stopReason = "validation loss stopped falling";
    else if (!(isSecondOrder(method) && hasConverged(value))) continue;
    break;
  }
  // Adam's loss is a mean over a moving network, so it may hide last steps that made things worse.
  if (method === "adam" && !validationLoss) {
    const value = yield* optimizer.loss.evaluate(best.point, scratch);
    if (!(value <= first.score)) best = first;
  }
  const network = optimizer.networkAt(best.point);
  workspace.release(mark);
  return { network, epoch: best.epoch, epochs: epoch, stopReason };
}

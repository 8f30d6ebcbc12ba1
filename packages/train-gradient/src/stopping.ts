// Follows an optimizer epoch by epoch, reports on it, and decides when to stop.
import { RbfError, type Fitting, type Network } from "@rbf/core";
import { evaluateNetwork, NetworkLoss, parametersOf, type Samples } from "@rbf/core/fitting";
import { createOptimizer, type Run } from "./optimizer.js";

export interface Outcome {
  readonly network: Network;
  /** The epoch that gave the network. */
  readonly epoch: number;
  /** How many were run. */
  readonly epochs: number;
  readonly stopReason: string;
}

// The second-order methods have converged once this many epochs gain less than this share.
const [SETTLED_EPOCHS, SETTLED_GAIN] = [5, 1e-5];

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
  const {
    problem: { workspace },
    options: { targetError },
    epochs,
    patience,
    method,
  } = run;
  const mark = workspace.mark();
  const optimizer = createOptimizer(run, start, samples);
  const check = validation && new NetworkLoss(workspace, start, validation, { loss: run.loss });
  const unused = parametersOf(start);
  // Progress gives the mean squared error, where the loss is half the sum over the outputs.
  const shown = run.loss === "squared" ? 2 / start.outputs : 1;
  const values: number[] = [];
  let best = { point: unused, score: Infinity, epoch: 0 };
  let first = unused;
  const isSecondOrder = method === "lbfgs" || method === "levenberg-marquardt";
  // These are the only reasons for which a descent ends by itself.
  let stopReason = isSecondOrder ? "converged" : "diverged";
  for (const iterate of optimizer.descent) {
    yield;
    if (!iterate) continue;
    const { point, value } = iterate;
    const epoch = values.push(value) - 1;
    if (epoch === 0) first = point;
    if (!Number.isFinite(value)) {
      const message =
        "The starting network's loss is not finite. Give wider units or smaller weights, or another starting model.";
      throw new RbfError("numerical", message);
    }
    const snapshot = () => optimizer.networkAt(point);
    const score = check ? yield* check.evaluate(parametersOf(snapshot()), unused) : value;
    const isOnTarget =
      targetError !== undefined && halfSquaredError(run, snapshot(), samples) <= targetError;
    if (score < best.score || isOnTarget || epoch === 0) best = { point, score, epoch };
    yield {
      step: firstStep + epoch,
      total: firstStep + epochs,
      loss: shown * value,
      validationLoss: check && shown * score,
      units: start.units,
      snapshot,
    };

    if (isOnTarget) stopReason = "target error reached";
    else if (epoch >= epochs) stopReason = "epoch limit";
    else if (check && epoch - best.epoch >= patience)
      stopReason = "validation loss stopped falling";
    else if (!(isSecondOrder && values[epoch - SETTLED_EPOCHS] - value < SETTLED_GAIN * value))
      continue;
    break;
  }
  // Adam's loss is a mean over a moving network, so its last steps have yet to be judged.
  if (
    method === "adam" &&
    !check &&
    !((yield* optimizer.loss.evaluate(best.point, unused)) <= values[0])
  ) {
    best = { point: first, score: values[0], epoch: 0 };
  }
  const network = optimizer.networkAt(best.point);
  workspace.release(mark);
  return { network, epoch: best.epoch, epochs: values.length - 1, stopReason };
}

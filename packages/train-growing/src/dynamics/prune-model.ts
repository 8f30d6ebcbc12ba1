import {
  RbfError,
  train,
  type Model,
  type ModelKind,
  type Network,
  type RunOptions,
  type TrainingData,
} from "@rbf/core";
import { defineTrainer, layerOf, modelOption, unitsOption } from "@rbf/core/fitting";
import { counted } from "@rbf/core/internal";
import * as z from "zod";
import { prune } from "../residual/pruning.js";
import { progressReporter, Refiner } from "../residual/refiner.js";
import { plainNetworkOf, type ModelData } from "./plain-network.js";

export interface PruneOptions extends RunOptions {
  /** The most units to keep, whatever that costs. By default BIC alone decides. */
  readonly units?: number;
}

// The time grows as the cube of the units.
const MOST_UNITS = 4000;

const options = z.object({
  units: unitsOption("The most units to keep."),
  from: modelOption("The model to prune."),
});

/** Pruning is training that starts from a model, so core reads the data and makes the report. */
function prunerFor(network: Network, name: string) {
  return defineTrainer({
    name,
    description: "Deletes the units that a network can do without.",
    options,
    *fit(problem, { units: mostUnits }) {
      const { x, y, weights, workspace, random, task } = problem;
      const refiner = new Refiner({ workspace, random, task }, { x, y, weights });
      // Smaller networks are refined, so a fair rival must be too.
      const whole = yield* refiner.fit(
        layerOf(network),
        network.degree,
        refiner.score(network).error,
      );
      const settings = { mostUnits, batch: Infinity, report: progressReporter() };
      const { network: predictor } = yield* prune(refiner, whole, settings);
      return {
        predictor,
        stopReason: "pruned",
        repairs: refiner.repairs,
        details: { removedUnits: network.units - predictor.units },
      };
    },
  });
}

/**
 * A model with fewer units. It deletes those that are missed least and refines the rest, for as
 * long as BIC falls. If none can go, it returns `model` itself.
 */
export function pruneModel<Kind extends ModelKind>(
  model: Model<Kind>,
  data: ModelData,
  given: PruneOptions = {},
): Model<Kind> {
  const network = plainNetworkOf(model, "prune it");
  if (network.units > MOST_UNITS) {
    const message = `The model has ${counted(network.units, "unit")}, and pruning takes at most ${counted(MOST_UNITS, "unit")}. For a small model, train with ols or residual.`;
    throw new RbfError("too-large", message);
  }
  const pruner = prunerFor(network, model.report.trainer);
  const targeted = "x" in Object(data) ? data : { target: model.targetNames, ...data };
  const pruned = train(pruner, targeted as TrainingData, { ...given, from: model });
  return pruned.network.units < network.units ? (pruned as Model<Kind>) : model;
}

import { errorOf, evaluate, loadModel, type Model } from "@rbf/core";
import type { Advance, Moment, Study } from "../protocol.js";
import { registry } from "./registry.js";
import { sightOf } from "./rows.js";

// A passing moment is scored on a sample, so that watching costs little beside training.
const MOST_LIVE_ROWS = 2000;
const MOST_FINAL_ROWS = 50_000;

export function modelOf({ model }: Pick<Moment, "model">): Model {
  return loadModel(model, registry);
}

export function momentOf(
  model: Model,
  study: Study | undefined,
  place: Advance,
  milliseconds: number,
  isFinal: boolean,
): Moment {
  const sight = study && sightOf(study, place, isFinal ? MOST_FINAL_ROWS : MOST_LIVE_ROWS);
  const [trainingError, testError] = [sight?.training, sight?.test].map(
    (rows) => rows && errorOf(evaluate(model, { rows })),
  );
  const { units, task, stopReason, repairs, details } = model.report;
  const outcome = isFinal ? { stopReason, repairs, details } : undefined;
  return {
    ...place,
    model: model.toBytes(),
    units,
    task,
    trainingError,
    testError,
    outcome,
    milliseconds,
  };
}

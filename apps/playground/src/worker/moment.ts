import { errorOf, evaluate, isRbfError, loadModel, type Model, type Table } from "@rbf/core";
import { findRedundantUnits } from "@rbf/train-growing";
import type { Advance, Moment, Study } from "../protocol.js";
import { registry } from "./registry.js";
import { sightOf } from "./rows.js";

// A passing moment is scored on a sample, so that watching costs little beside training.
const MOST_LIVE_ROWS = 2000;
const MOST_FINAL_ROWS = 50_000;
// In a dense network, close neighbors are there by design.
const MOST_JUDGED_UNITS = 12;

export function modelOf(saved: Uint8Array): Model {
  return loadModel(saved, registry);
}

function fatesIn(model: Model, rows: Table | undefined): string[] {
  if (!rows || rows.rows > MOST_LIVE_ROWS || model.report.units > MOST_JUDGED_UNITS) return [];
  try {
    return findRedundantUnits(model, { rows }).map(({ fate }) => fate.replace("-", " "));
  } catch (error) {
    if (isRbfError(error) && error.code === "unsupported") return [];
    throw error;
  }
}

export function momentOf(
  model: Model,
  study: Study | undefined,
  place: Advance,
  milliseconds: number,
  isFinal: boolean,
): Moment {
  const sight = study && sightOf(study, place, isFinal ? MOST_FINAL_ROWS : MOST_LIVE_ROWS);
  const scores = [sight?.training, sight?.test].map((rows) => rows && evaluate(model, { rows }));
  const [trainingError, testError] = scores.map((metrics) => metrics && errorOf(metrics));
  const headline = scores[1] ?? scores[0];
  const { units, task, holdsRows, stopReason, repairs, details } = model.report;
  const outcome = isFinal
    ? { stopReason, repairs, details, fates: fatesIn(model, sight?.training) }
    : undefined;
  return {
    ...place,
    model: model.toBytes(),
    units,
    task,
    holdsRows,
    trainingError,
    testError,
    // Rounded, so that it is shown just as an equal error is.
    baselineError:
      headline?.task === "classification"
        ? Number((1 - headline.baseline!).toFixed(12))
        : undefined,
    outcome,
    milliseconds,
  };
}

import { COVARIATES, TERMS } from "../uncertainty/intervals.js";
import type {
  ErrorModel,
  IntervalCalibration,
  ScoreCurve,
  Uncertainty,
} from "../uncertainty/uncertainty.js";
import type { Field } from "./field.js";

function readErrorModel(field: Field): ErrorModel {
  return {
    lows: field.at("lows").doubles(COVARIATES),
    highs: field.at("highs").doubles(COVARIATES),
    coefficients: field.at("coefficients").doubles(TERMS),
    quantiles: field.at("quantiles").doubles(),
    spread: field.at("spread").number(0),
    reach: field.at("reach").number(Number.MIN_VALUE),
  };
}

function readIntervals(field: Field, anchors: number, outputs: number): IntervalCalibration {
  const rows = field.at("rows").integer(1, anchors);
  return {
    rows,
    rootErrors: field.at("rootErrors").doubles(rows * outputs),
    neighbors: field.at("neighbors").integer(1, rows),
    outputs: field.at("outputs").list(readErrorModel, outputs),
  };
}

function readScoreCurve(field: Field): ScoreCurve {
  const knots = field.at("knots").doubles();
  return { knots, slopes: field.at("slopes").doubles(knots.length + 1) };
}

/** `columnCounts` holds the number of columns before each input transform, and after the last. */
export function readUncertainty(
  field: Field,
  columnCounts: readonly number[],
  outputs: number,
): Uncertainty {
  const stage = field.at("stage").integer(0, columnCounts.length - 1);
  const rows = field.at("rows").integer(1, 2 ** 16);
  return {
    stage,
    rows,
    anchors: field.at("anchors").doubles(rows * columnCounts[stage]),
    radius: field.at("radius").number(0),
    intervals: field.at("intervals").optional((item) => readIntervals(item, rows, outputs)),
    probabilities: field.at("probabilities").optional(readScoreCurve),
  };
}

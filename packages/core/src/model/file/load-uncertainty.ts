import { COVARIATES, TERMS } from "../uncertainty/intervals.js";
import type {
  ErrorModel,
  IntervalCalibration,
  ScoreCurve,
  Uncertainty,
  VarianceCurve,
} from "../uncertainty/uncertainty.js";
import type { Field } from "./field.js";

function readVarianceCurve(field: Field): VarianceCurve {
  const keys = ["noise", "nugget", "usual", "scale", "power", "excess", "sill"] as const;
  const entries = keys.map((key) => [key, field.at(key).number(0)]);
  return Object.fromEntries(entries) as Record<(typeof keys)[number], number>;
}

function readErrorModel(field: Field, columns: number, hasSites: boolean): ErrorModel {
  return {
    variance: hasSites ? readVarianceCurve(field.at("variance")) : undefined,
    lows: field.at("lows").doubles(COVARIATES),
    highs: field.at("highs").doubles(COVARIATES),
    coefficients: field.at("coefficients").doubles(TERMS),
    quantiles: field.at("quantiles").doubles(),
    spread: field.at("spread").number(0),
    reach: field.at("reach").number(Number.MIN_VALUE),
    fillErrors: field.at("fillErrors").optional((list) => list.doubles(columns)),
  };
}

function readIntervals(
  field: Field,
  anchors: number,
  columns: number,
  outputs: number,
): IntervalCalibration {
  const rows = field.at("rows").integer(1, anchors);
  const sites = field.at("sites").optional((kind) => kind.oneOf("centers", "anchors"));
  return {
    rows,
    rootErrors: field.at("rootErrors").doubles(rows * outputs),
    neighbors: field.at("neighbors").integer(1, rows),
    outputs: field
      .at("outputs")
      .list((item) => readErrorModel(item, columns, Boolean(sites)), outputs),
    sites,
  };
}

function readScoreCurve(field: Field, classes: number): ScoreCurve {
  const knots = field.at("knots").doubles();
  return {
    knots,
    slopes: field.at("slopes").doubles(knots.length + 1),
    baseLogits: field.at("baseLogits").optional((list) => list.doubles(classes)),
  };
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
    offsets: field.at("offsets").optional((list) => list.doubles(rows)),
    intervals: field
      .at("intervals")
      .optional((item) => readIntervals(item, rows, columnCounts[0], outputs)),
    probabilities: field.at("probabilities").optional((item) => readScoreCurve(item, outputs)),
  };
}

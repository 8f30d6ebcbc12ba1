// A model's transforms as expressions.
import type { Feature, InputColumn, InputTransform, Target } from "@rbf/core";
import { plainSpelling, radiusOf } from "@rbf/core/internal";
import { element, isElement, square, type Expression } from "./expression.js";

const TURN = 2 * Math.PI;
const SPHERE_RADIUS = 360 / TURN;

const sine = (angle: Expression): Expression => ["sin", angle];
// Some ONNX runtimes have a float64 sine but no cosine.
const cosine = (angle: Expression): Expression => ["sin", ["add", angle, TURN / 4]];

function angleOf(value: Expression, period: number): Expression {
  const turns: Expression = ["divide", value, period];
  return ["multiply", TURN, ["subtract", turns, ["floor", turns]]];
}

function wrapped(value: Expression, start: number, period: number): Expression {
  return [
    "subtract",
    value,
    ["multiply", period, ["floor", ["divide", ["subtract", value, start], period]]],
  ];
}

function asinh(value: Expression): Expression {
  const size: Expression = ["log", ["add", ["abs", value], ["sqrt", ["add", square(value), 1]]]];
  return ["multiply", ["below", value, 0, -1, 1], size];
}

function sinh(value: Expression): Expression {
  return ["multiply", 0.5, ["subtract", ["exp", value], ["exp", ["multiply", -1, value]]]];
}

/** A curve that follows its tangent, of this slope, once its argument is more than `limit` from 0. */
function straightened(
  curve: (value: Expression) => Expression,
  value: Expression,
  limit: number,
  slope: number,
): Expression {
  const edge: Expression = ["min", ["max", value, -limit], limit];
  return ["add", curve(edge), ["multiply", slope, ["subtract", value, edge]]];
}

function warp(scaled: Expression, limit?: number): Expression {
  return limit === undefined
    ? asinh(scaled)
    : straightened(asinh, scaled, limit, 1 / Math.hypot(1, limit));
}

function unwarp(warped: Expression, limit?: number): Expression {
  return limit === undefined
    ? sinh(warped)
    : straightened(sinh, warped, Math.asinh(limit), Math.hypot(1, limit));
}

function featureExpression(feature: Feature, source: string): Expression {
  const value = element(source, feature.column);
  switch (feature.kind) {
    case "number":
      return value;
    case "indicator":
      return [
        "below",
        value,
        0,
        feature.share,
        ["below", ["abs", ["subtract", value, feature.level]], 0.5, 1, 0],
      ];
    case "cos":
    case "sin":
      return [
        "multiply",
        feature.period / TURN,
        (feature.kind === "cos" ? cosine : sine)(angleOf(value, feature.period)),
      ];
    case "sphere": {
      const latitude: Expression = ["divide", element(source, feature.latitude), SPHERE_RADIUS];
      if (feature.axis === 2) return ["multiply", SPHERE_RADIUS, sine(latitude)];
      return [
        "multiply",
        SPHERE_RADIUS,
        cosine(latitude),
        (feature.axis === 0 ? cosine : sine)(angleOf(value, 360)),
      ];
    }
  }
}

/** The array `inputs` with each missing code, such as -999, filled and longitudes unwrapped; undefined if that changes nothing. */
export function filledExpressions(
  columns: readonly InputColumn[],
  single: boolean,
): Expression[] | undefined {
  const filled = columns.map((column, j) => {
    const value = element("inputs", j);
    if (column.type !== "number") return value;
    const known = (column.missing ?? [])
      .map(plainSpelling.number)
      .filter((code) => Number.isFinite(single ? Math.fround(code) : code))
      .reduce<Expression>(
        (other, code) => ["below", 0, ["abs", ["subtract", value, code]], other, column.fill],
        value,
      );
    return column.west === undefined ? known : wrapped(known, column.west, 360);
  });
  return filled.every(isElement) ? undefined : filled;
}

/** Each result of a transform other than a projection, from the array `source`. */
export function transformExpressions(
  transform: Exclude<InputTransform, { kind: "project" }>,
  source: string,
): Expression[] {
  if (transform.kind === "encode")
    return transform.features.map((feature) => featureExpression(feature, source));
  return Array.from(transform.spreads, (spread, j) => {
    const scaled: Expression = [
      "divide",
      ["subtract", element(source, j), transform.offsets[j]],
      spread,
    ];
    if (transform.kind === "scale") return scaled;
    return spread === 0 ? element(source, j) : warp(scaled, transform.limits?.[j]);
  });
}

/** Each target or class's score, from the predictor's outputs in the array `source`. */
export function targetExpressions(
  { names, classes, transforms, bounds, nonNegative, angles = [] }: Target,
  source: string,
): Expression[] {
  const unscaled = (o: number): Expression => {
    let value = transforms.reduceRight<Expression>(
      (inner, transform) => {
        const [offset, spread] = [transform.offsets[o], transform.spreads[o]];
        if (transform.kind === "scale") return ["add", offset, ["multiply", spread, inner]];
        return spread === 0
          ? inner
          : ["add", offset, ["multiply", spread, unwarp(inner, transform.limits?.[o])]];
      },
      element(source, o),
    );
    const [low = null, high = null] = nonNegative?.[o] ? [0] : (bounds ?? []);
    if (low !== null) value = ["max", value, low];
    return high === null ? value : ["min", value, high];
  };
  return (classes ?? names).map((_, o) => {
    const k = angles.findIndex(({ target }) => target === o);
    if (k < 0) return unscaled(o);
    const radians: Expression = ["atan2", unscaled(names.length + k), unscaled(o)];
    return wrapped(["multiply", radiusOf(angles[k]), radians], angles[k].start, angles[k].period);
  });
}

/** The terms of a polynomial tail, from the array `source`. */
export function termExpressions(
  terms: readonly (readonly number[])[],
  source: string,
): Expression[] {
  return terms.map((term) =>
    term.length === 0 ? 1 : ["multiply", ...term.map((k) => element(source, k))],
  );
}

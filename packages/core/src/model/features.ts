// What a network sees of a table's columns: numbers, indicators, and points on circles and spheres.

/** One input of the network, made from one or two columns. */
export type Feature =
  | { readonly kind: "number"; readonly column: number }
  /** 1 where the column's code is `level`, `share` where the code is -1, otherwise 0. */
  | {
      readonly kind: "indicator";
      readonly column: number;
      readonly level: number;
      readonly share: number;
    }
  /** A point on the circle whose circumference is the period. */
  | { readonly kind: "cos" | "sin"; readonly column: number; readonly period: number }
  /** A point on the sphere whose circumference is 360. `column` is the longitude, in degrees. */
  | {
      readonly kind: "sphere";
      readonly column: number;
      readonly latitude: number;
      readonly axis: number;
    };

const TURN = 2 * Math.PI;
const SPHERE_RADIUS = 360 / TURN;

/** Whole periods come off first, so that -180 and 180 give the same bits. */
function angle(value: number, period: number): number {
  const turns = value / period;
  return TURN * (turns - Math.floor(turns));
}

export function featureValue(feature: Feature, row: Float64Array, at: number): number {
  const value = row[at + feature.column];
  switch (feature.kind) {
    case "number":
      return value;
    case "indicator":
      return value < 0 ? feature.share : Number(value === feature.level);
    case "cos":
    case "sin":
      return (Math[feature.kind](angle(value, feature.period)) * feature.period) / TURN;
    case "sphere": {
      const latitude = row[at + feature.latitude] / SPHERE_RADIUS;
      if (feature.axis === 2) return SPHERE_RADIUS * Math.sin(latitude);
      const around = feature.axis === 0 ? Math.cos : Math.sin;
      return SPHERE_RADIUS * Math.cos(latitude) * around(angle(value, 360));
    }
  }
}

/** Adds `factor` times the feature's derivative to each column's entry of `gradient`. */
export function addFeatureSlope(
  feature: Feature,
  row: Float64Array,
  factor: number,
  gradient: Float64Array,
): void {
  const { column } = feature;
  switch (feature.kind) {
    case "number":
      gradient[column] += factor;
      break;
    case "cos":
      gradient[column] -= factor * Math.sin(angle(row[column], feature.period));
      break;
    case "sin":
      gradient[column] += factor * Math.cos(angle(row[column], feature.period));
      break;
    case "sphere": {
      const [east, north] = [angle(row[column], 360), row[feature.latitude] / SPHERE_RADIUS];
      const [cosEast, sinEast] = [Math.cos(east), Math.sin(east)];
      const [cosNorth, sinNorth] = [Math.cos(north), Math.sin(north)];
      gradient[column] += factor * cosNorth * [-sinEast, cosEast, 0][feature.axis];
      gradient[feature.latitude] +=
        factor * [-sinNorth * cosEast, -sinNorth * sinEast, cosNorth][feature.axis];
      break;
    }
    case "indicator":
  }
}

/** The row nearest to giving these feature values. Columns with no feature are left as they are. */
export function decodeFeatures(
  features: readonly Feature[],
  values: Float64Array,
  row: Float64Array,
): void {
  const sibling = (column: number, test: (other: Feature) => boolean) =>
    values[features.findIndex((other) => other.column === column && test(other))] ?? 0;
  const strongest = new Map<number, number>();
  features.forEach((feature, i) => {
    const { column } = feature;
    if (feature.kind === "number") row[column] = values[i];
    else if (feature.kind === "indicator") {
      if (values[i] <= (strongest.get(column) ?? -Infinity)) return;
      strongest.set(column, values[i]);
      row[column] = feature.level;
    } else if (feature.kind === "sphere") {
      const [x, y, z] = [0, 1, 2].map((axis) =>
        sibling(column, (other) => other.kind === "sphere" && other.axis === axis),
      );
      row[column] = SPHERE_RADIUS * Math.atan2(y, x);
      row[feature.latitude] = SPHERE_RADIUS * Math.atan2(z, Math.hypot(x, y));
    } else {
      const [cos, sin] = ["cos", "sin"].map((kind) =>
        sibling(column, (other) => other.kind === kind),
      );
      row[column] = ((Math.atan2(sin, cos) / TURN + 1) % 1) * feature.period;
    }
  });
}

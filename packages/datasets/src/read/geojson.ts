// GeoJSON (RFC 7946) points as records: the id, the coordinates, and then the properties.
import { RbfError } from "@rbf/core";
import { isFields, toCell, toLiteral, type Fields } from "./json-values.js";

const DEGREES = ["longitude", "latitude", "elevation"];
const PROJECTED = ["easting", "northing", "elevation"];

const isFeature = (value: unknown): value is Fields =>
  isFields(value) && "geometry" in value && (value.type === "Feature" || "properties" in value);

/** The features of a document that is a collection of them, or one. */
export function featuresOf(value: unknown): unknown[] | undefined {
  if (isFeature(value)) return [value];
  const { type, features } = isFields(value) ? value : ({} as Fields);
  return type === "FeatureCollection" && Array.isArray(features) ? features : undefined;
}

/** Turns features into records, if the first items are features. `whole` is their document. */
export function createFeatureReader(first: readonly unknown[], whole?: unknown) {
  if (!isFeature(first[0])) return undefined;
  // The standard allows only degrees, but GIS programs write any system, and may name it.
  const system = isFields(whole) && whole.crs ? toLiteral(whole.crs) : "CRS84";
  const isDegrees =
    /CRS84|\b4\d{3}\b/.test(system) &&
    first.every((feature, i) => {
      const [east, north] = positionOf(feature, i + 1).map((value) => Number(toCell(value)));
      return !(Math.abs(east) > 360 || Math.abs(north) > 90);
    });
  const axes = isDegrees ? DEGREES : PROJECTED;
  return (feature: unknown, number: number): Fields => {
    const position = positionOf(feature, number);
    const { id, properties } = feature as Fields;
    const own = isFields(properties) ? properties : {};
    const fields = new Map<string, unknown>(id === undefined || "id" in own ? [] : [["id", id]]);
    position.slice(0, axes.length).forEach((value, axis) => fields.set(axes[axis], value));
    for (const [key, value] of Object.entries(own)) {
      fields.set(axes.slice(0, position.length).includes(key) ? `properties.${key}` : key, value);
    }
    return Object.fromEntries(fields);
  };
}

function positionOf(feature: unknown, number: number): unknown[] {
  const geometry = isFeature(feature) ? feature.geometry : {};
  if (geometry === null) return [null, null];
  const { type, coordinates } = isFields(geometry) ? geometry : ({} as Fields);
  if (Array.isArray(coordinates)) {
    const isLone =
      type === "MultiPoint" && coordinates.length === 1 && Array.isArray(coordinates[0]);
    if (type === "Point" || isLone) return isLone ? coordinates[0] : coordinates;
  }
  const found = typeof type === "string" && type !== "Point" ? `is a ${type}` : "has no position";
  const message = `Feature ${number} ${found}, and only points are read. Save the layer as points, such as its centroids.`;
  throw new RbfError("bad-data", message);
}

import type { Feature } from "../features.js";
import type { InputTransform, TargetTransform } from "../transforms.js";
import type { Field } from "./field.js";

function readFeature(field: Field, columns: number): Feature {
  const kind = field.at("kind").oneOf("number", "indicator", "cos", "sin", "sphere");
  const column = field.at("column").integer(0, columns - 1);
  switch (kind) {
    case "number":
      return { kind, column };
    case "indicator":
      return {
        kind,
        column,
        level: field.at("level").integer(),
        share: field.at("share").number(),
      };
    case "sphere": {
      const latitude = field.at("latitude").integer(0, columns - 1);
      return { kind, column, latitude, axis: field.at("axis").integer(0, 2) };
    }
    default: {
      const period = field.at("period").number();
      field.at("period").expect(period > 0, "above 0");
      return { kind, column, period };
    }
  }
}

export function readTargetTransform(field: Field, columns: number): TargetTransform {
  const kind = field.at("kind").oneOf("scale", "warp");
  const [offsets, spreads] = [
    field.at("offsets").doubles(columns),
    field.at("spreads").doubles(columns),
  ];
  const limits = field.at("limits").optional((given) => given.doubles(columns));
  return kind === "warp" && limits
    ? { kind, offsets, spreads, limits }
    : { kind, offsets, spreads };
}

/** A transform of `columns` columns. */
export function readInputTransform(field: Field, columns: number): InputTransform {
  const kind = field.at("kind").oneOf("encode", "scale", "warp", "project");
  if (kind === "encode")
    return { kind, features: field.at("features").list((item) => readFeature(item, columns)) };
  if (kind !== "project") return readTargetTransform(field, columns);
  const rows = field.at("rows").integer(1, columns);
  return { kind, rows, directions: field.at("directions").doubles(rows * columns) };
}

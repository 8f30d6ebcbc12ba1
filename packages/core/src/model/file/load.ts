import type { Kernel } from "../../kernels/kernel.js";
import { notationOf } from "../../table/notation.js";
import type { ColumnMemory, InputColumn, Label, TargetMemory } from "../../table/table.js";
import type { ModelDefinition, Report, Target } from "../definition.js";
import { Model, type ModelKind } from "../model.js";
import { outputCount } from "../outputs.js";
import { columnsAfter } from "../transforms.js";
import { Field, type Saved } from "./field.js";
import { readPredictor } from "./load-predictor.js";
import { readInputTransform, readTargetTransform } from "./load-transforms.js";
import { readUncertainty } from "./load-uncertainty.js";
import { FORMAT, modelChecksum, VERSION } from "./save.js";
import { migrateVersion1, modelChecksumOfVersion1 } from "./version-1.js";

const text = (field: Field) => field.text();
const number = (field: Field) => field.number();

/** Has only the fields that the file has. */
function readMemory(field: Field): ColumnMemory {
  const notation = notationOf({
    unit: field.at("unit").optional(text),
    missing: field.at("missing").optional((codes) => codes.list(text)),
    decimal: field.at("decimal").optional((mark) => mark.oneOf(",")),
    dateOrder: field.at("dateOrder").optional((order) => order.oneOf("dmy", "mdy", "ymd")),
  });
  const exactName = field.at("exactName").optional((flag) => flag.oneOf(true));
  return { ...notation, ...(exactName && { exactName }) };
}

function readColumn(field: Field): InputColumn {
  const name = field.at("name").text();
  const type = field.at("type").oneOf("number", "date", "category");
  const memory = readMemory(field);
  if (type !== "category") {
    const west = field.at("west").optional(number);
    return {
      name,
      type,
      fill: field.at("fill").number(),
      ...memory,
      ...(west !== undefined && { west }),
    };
  }
  const levels = field.at("levels").list(text);
  return { name, type, levels, shares: field.at("shares").list(number, levels.length), ...memory };
}

function readTargetMemory(field: Field): TargetMemory {
  const type = field.at("type").optional((given) => given.oneOf("date"));
  return { ...(type && { type }), ...readMemory(field) };
}

export function readLabel(field: Field): Label {
  field.expect(["string", "number", "boolean"].includes(typeof field.value), "a label");
  return field.value as Label;
}

function readTarget(field: Field): Target {
  const classes = field.at("classes").optional((list) => list.list(readLabel));
  const names = field.at("names").list(text, classes && 1);
  const angles = field.at("angles").optional((list) =>
    list.list((item) => ({
      target: item.at("target").integer(0, names.length - 1),
      period: item.at("period").number(Number.MIN_VALUE),
      start: item.at("start").number(),
    })),
  );
  const nonNegative = field
    .at("nonNegative")
    .optional((list) => list.list((flag) => flag.oneOf(true, false), names.length));
  const outputs = outputCount({ names, classes, angles });
  field.expect(outputs > 0, "at least one name or class");
  const transforms = field.at("transforms").list((item) => readTargetTransform(item, outputs));
  const bounds = field
    .at("bounds")
    .optional((list) => list.list((bound) => bound.optional(number) ?? null, 2));
  const columns = field.at("columns").optional((list) => list.list(readTargetMemory, names.length));
  return {
    names,
    classes,
    transforms,
    bounds: bounds as Target["bounds"],
    columns,
    nonNegative,
    angles,
  };
}

function checkMetrics(field: Field): void {
  field.at("rows").integer();
  if (field.at("task").oneOf("regression", "classification") === "regression") {
    const errors = (item: Field) =>
      ["rmse", "mae", "maxError", "r2"].map((key) => item.at(key).optional(number));
    errors(field);
    field.at("targets").list(errors);
  } else {
    for (const key of ["accuracy", "errorRate"]) field.at(key).number();
    const { length } = field.at("classes").list(readLabel);
    field.at("confusion").list((row) => row.list(number, length), length);
  }
}

/** The report is kept as it is, so that a field added later survives a round trip. */
function readReport(field: Field): Report {
  for (const key of ["trainer", "task", "kernel", "scale", "stopReason"]) field.at(key).text();
  for (const key of ["rows", "units"]) field.at(key).integer();
  field.at("condition").optional(number);
  field.at("training").optional(checkMetrics);
  field
    .at("heldOut")
    .optional((heldOut) => [heldOut.at("method").text(), checkMetrics(heldOut.at("metrics"))]);
  field.at("repairs").list((repair) => repair.at("message").text());
  field.at("history").list((point) => [point.at("step").number(), point.at("loss").number()]);
  field.at("details").object();
  // Version 1 did not say. Its anchors are rows, and its centers can no longer be checked.
  const holdsRows = field.at("holdsRows").optional((flag) => flag.oneOf(true, false)) ?? true;
  return { ...(field.value as Report), holdsRows };
}

/**
 * Opens a saved model: JSON text, its parsed value, or bytes in either form. It predicts the same
 * bits as the model that was saved. A kernel that is a plain function must be among `kernels`;
 * a plugin or a registry serves as these options.
 */
export function loadModel<Kind extends ModelKind = ModelKind>(
  saved: Saved,
  { kernels = [] }: { readonly kernels?: readonly Kernel[] } = {},
): Model<Kind> {
  const file = Field.open(saved, "model file", FORMAT, VERSION);
  const columns = file.at("columns").list(readColumn);
  const columnCounts = [columns.length];
  const inputTransforms = file.at("inputTransforms").list((item) => {
    const transform = readInputTransform(item, columnCounts.at(-1)!);
    columnCounts.push(columnsAfter(transform));
    return transform;
  });
  const target = readTarget(file.at("target"));
  const outputs = outputCount(target);
  const definition: ModelDefinition = {
    columns,
    ranges: file
      .at("ranges")
      .list((range) => range.list(number, 2) as [number, number], columns.length),
    inputTransforms,
    predictor: readPredictor(file.at("predictor"), columnCounts.at(-1)!, outputs, kernels),
    target,
    report: readReport(file.at("report")),
    uncertainty: file
      .at("uncertainty")
      .optional((item) => readUncertainty(item, columnCounts, outputs)),
  };
  const isOld = file.at("version").value === 1;
  file.expectChecksum(isOld ? modelChecksumOfVersion1(definition) : modelChecksum(file.object()));
  return new Model(isOld ? migrateVersion1(definition) : definition);
}

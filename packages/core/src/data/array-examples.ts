// Training data given as { x, y }.
import { counted, RbfError } from "../base/errors.js";
import { columnOf, range } from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import type { ModelDefinition } from "../model/definition.js";
import { readQuery } from "../table/query.js";
import { isList, readRows, type Rows } from "../table/rows.js";
import type { Label } from "../table/table.js";
import type { ArrayData, Examples, Targets } from "./examples.js";
import { readWeights, requireOnePerRow } from "./weights.js";

function namesFor(
  given: readonly string[] | undefined,
  count: number,
  stem: "x" | "y",
): readonly string[] {
  if (!given)
    return stem === "y" && count === 1
      ? ["y"]
      : Array.from({ length: count }, (_, j) => `${stem}${j}`);
  if (given.length === count && new Set(given).size === count) return given.map(String);
  const field = stem === "x" ? "inputNames" : "targetNames";
  throw new RbfError(
    "bad-shape",
    `${field} has ${counted(given.length, "name")}. Give ${count}, all different.`,
  );
}

function readArrayTargets(y: ArrayData["y"]): Targets {
  if (!isList(y) || !["string", "boolean"].includes(typeof y[0]))
    return readRows(y as Rows, "target");
  return Array.from(y as ArrayLike<unknown>, (label, row) => {
    if (typeof label === typeof y[0] && label !== "") return label as Label;
    const message = `The target in row ${row} is ${JSON.stringify(label) ?? "missing"}, but the one in row 0 is a label. Give every row a label of that type.`;
    throw new RbfError("bad-data", message);
  });
}

export function fromArrays(data: ArrayData, model?: ModelDefinition): Examples {
  const x = model ? readQuery(model.columns, data.x) : readRows(data.x, "input");
  if (x.rows === 0 || x.columns === 0)
    throw new RbfError("bad-data", "x is empty. Give at least one row of one input.");
  const targets = readArrayTargets(data.y);
  const [rows, outputs] = Array.isArray(targets)
    ? [targets.length, 1]
    : [targets.rows, targets.columns];
  requireOnePerRow(x.rows, rows, "target");
  if (outputs === 0)
    throw new RbfError("bad-data", "The rows of y are empty. Give at least one target.");
  const weights = data.weights && readWeights(data.weights, x.rows);
  const learn = (name: string, j: number) =>
    ({ name, type: "number", fill: moments(columnOf(x, j), weights).mean }) as const;
  return {
    columns: model?.columns ?? namesFor(data.inputNames, x.columns, "x").map(learn),
    x,
    targetNames: namesFor(data.targetNames, outputs, "y"),
    targets,
    weights,
    sourceRows: range(x.rows),
    repairs: [],
  };
}

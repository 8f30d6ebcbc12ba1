// Chooses the features that a network sees of the user's columns.
import { RbfError, suggest } from "../base/errors.js";
import type { Repair } from "../base/repair.js";
import type { Examples } from "../data/examples.js";
import type { ModelDefinition } from "../model/definition.js";
import type { Feature } from "../model/features.js";
import { indexOfName } from "../table/names.js";
import type { InputColumn } from "../table/table.js";
import type { CommonOptions } from "../plugins/common-options.js";

// A range this small beside its values is the rounding error of whatever computed them.
const ROUNDING = 8 * Number.EPSILON;

export function findInput(
  columns: readonly InputColumn[],
  given: string | number,
  option: string,
): number {
  const names = columns.map(({ name }) => name);
  const named = typeof given === "string" ? indexOfName(names, given, option) : -1;
  const index = named < 0 && /^\d+$/.test(String(given)) ? Number(given) : named;
  if (!columns[index]) {
    const message = `Option "${option}" names "${given}", which is not an input. ${suggest(String(given), names)}`;
    throw new RbfError("unknown-name", message, { option });
  }
  if (columns[index].type === "category") {
    const message = `Option "${option}" names "${given}", which is text. Name a numeric input.`;
    throw new RbfError("bad-option", message, { option });
  }
  return index;
}

/** The period of each input and each target that `periodic` names, by its index. */
export function findPeriods(
  { columns, targetNames }: Pick<Examples, "columns" | "targetNames">,
  { periodic = {} }: CommonOptions,
) {
  const periods = { inputs: new Map<number, number>(), targets: new Map<number, number>() };
  const names = [...columns.map(({ name }) => name), ...targetNames];
  for (const [name, period] of Object.entries(periodic)) {
    const index = indexOfName(names, name, "periodic");
    if (index < 0 && !/^\d+$/.test(name)) {
      const message = `Option "periodic" names "${name}", which is not an input or a target. ${suggest(name, names)}`;
      throw new RbfError("unknown-name", message, { option: "periodic" });
    }
    if (index >= columns.length) periods.targets.set(index - columns.length, period);
    else periods.inputs.set(findInput(columns, name, "periodic"), period);
  }
  return periods;
}

export function chooseFeatures(
  examples: Pick<Examples, "columns" | "targetNames">,
  ranges: ModelDefinition["ranges"],
  options: CommonOptions,
  keepsConstants = false,
): { features: Feature[]; repairs: Repair[] } {
  const { columns } = examples;
  const periods = findPeriods(examples, options).inputs;
  const sphere = options.sphere?.map((name) => findInput(columns, name, "sphere"));
  const [longitude, latitude] = sphere ?? [-1, -1];
  const isPastPole = (degrees: number) => Math.abs(degrees) > 90;
  if (sphere && (longitude === latitude || ranges[latitude].some(isPastPole))) {
    const message = `Latitude "${columns[latitude].name}" runs from ${ranges[latitude].join(" to ")}. Name the longitude, then a latitude in degrees from -90 to 90.`;
    throw new RbfError("bad-option", message, { option: "sphere" });
  }
  if (sphere && (periods.has(longitude) || periods.has(latitude))) {
    const message =
      "An input is both periodic and on the sphere, which wraps by itself. Name it once.";
    throw new RbfError("bad-option", message, { option: "periodic" });
  }
  const isConstant = (column: number) => {
    const [low, high] = ranges[column];
    return !keepsConstants && high - low <= ROUNDING * Math.abs(low);
  };

  const repairs: Repair[] = [];
  const features = columns.flatMap((input, column): Feature[] => {
    if (column === latitude) return [];
    const oneLevel = input.type === "category" && input.levels.length < 2;
    if (oneLevel || (isConstant(column) && (column !== longitude || isConstant(latitude)))) {
      const message = `Left out column "${input.name}", which is constant.`;
      repairs.push({ kind: "constant-column", count: 1, column: input.name, message });
      return [];
    }
    if (column === longitude)
      return [0, 1, 2].map((axis) => ({ kind: "sphere", column, latitude, axis }));
    if (input.type === "category") {
      return input.shares.flatMap((share, level) =>
        share > 0 ? [{ kind: "indicator", column, level, share } as const] : [],
      );
    }
    const period = periods.get(column);
    if (period === undefined) return [{ kind: "number", column }];
    return (["cos", "sin"] as const).map((kind) => ({ kind, column, period }));
  });
  return { features, repairs };
}

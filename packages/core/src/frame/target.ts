// What a model predicts, and the outputs that a network must give for it.
import { RbfError } from "../base/errors.js";
import { columnOf, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { extent } from "../base/statistics.js";
import { classIndicators, findClasses } from "../data/classes.js";
import type { Examples } from "../data/examples.js";
import type { Targets } from "../data/training-data.js";
import { splitAngles, type Angle } from "../model/angles.js";
import type { Target } from "../model/definition.js";
import { namesComponents } from "../model/map-axes.js";
import { applyTransforms } from "../model/transforms.js";
import type { CommonOptions } from "../plugins/common-options.js";
import { findPeriods } from "./encoding.js";
import { scaleTargets } from "./scaling.js";

/** Predictions are signed if the angles given are. */
function anglesOf(targets: Matrix, periods: ReadonlyMap<number, number>): Angle[] {
  return Array.from(periods, ([target, period]) => {
    const start = extent(columnOf(targets, target))[0] < 0 ? -period / 2 : 0;
    return { target, period, start };
  }).sort((a, b) => a.target - b.target);
}

export function learnTarget(
  examples: Examples,
  settings: CommonOptions & { readonly hasBias: boolean },
): Target {
  const { targets, targetNames: names, targetMemories, weights } = examples;
  const { bounds, hasBias } = settings;
  const remembers = targetMemories?.some((memory) => Object.keys(memory).length > 0);
  const named = { names, ...(remembers && { columns: targetMemories }) };
  const periods = findPeriods(examples, settings).targets;
  if (Array.isArray(targets)) {
    if (periods.size > 0) {
      const message = `Option "periodic" names "${names[0]}", which holds classes. Name a numeric input or target.`;
      throw new RbfError("bad-option", message, { option: "periodic" });
    }
    const message = "Classes have no bounds. Leave the option out.";
    if (bounds) throw new RbfError("bad-option", message, { option: "bounds" });
    return { ...named, classes: findClasses(targets, names[0]), transforms: [] };
  }
  if (periods.size === 0)
    return { ...named, transforms: [scaleTargets({ y: targets, weights }, hasBias)], bounds };

  const message = "A target that wraps around has no bounds. Leave the option out.";
  if (bounds) throw new RbfError("bad-option", message, { option: "bounds" });
  const angles = anglesOf(targets, periods);
  const scale = scaleTargets({ y: splitAngles(angles, targets), weights }, hasBias);
  // A circle is scaled whole, so that an error counts the same in any direction.
  angles.forEach(({ target }, k) => {
    const [{ spreads }, second] = [scale, names.length + k];
    spreads[target] = spreads[second] = Math.hypot(spreads[target], spreads[second]) / Math.SQRT2;
  });
  return { ...named, transforms: [scale], angles };
}

/** The predictor's outputs that would give these targets. */
export function outputsFor(targets: Targets, { classes = [], transforms, angles }: Target): Matrix {
  return Array.isArray(targets)
    ? classIndicators(targets, classes)
    : applyTransforms(transforms, splitAngles(angles, targets));
}

/** Whether the targets are a position or a displacement in the inputs' own plane or space. */
export function isVectorField({ columns, targetNames }: Examples, { angles }: Target): boolean {
  return (
    !angles &&
    (columns.length === 2 || columns.length === 3) &&
    columns.length === targetNames.length &&
    columns.every(({ type }) => type === "number") &&
    namesComponents(targetNames)
  );
}

/** The target with the `amounts` among it kept from going below 0, and a repair for each. */
export function keepNonNegative(target: Target, amounts: readonly boolean[] = []) {
  const nonNegative = amounts.map(
    (isAmount, o) => isAmount && !target.angles?.some((angle) => angle.target === o),
  );
  const repairs = target.names.flatMap((column, o): Repair[] => {
    const message = `Kept the predictions of "${column}" from going below 0, as its values never do. Option "bounds" sets other limits.`;
    return nonNegative[o] ? [{ kind: "non-negative", count: 1, column, message }] : [];
  });
  const { nonNegative: _, ...open } = target;
  return { target: repairs.length > 0 ? { ...open, nonNegative } : open, repairs };
}

import { counted, RbfError } from "../base/errors.js";
import { createMatrix, type Matrix } from "../base/matrix.js";
import { requireMemory } from "../engine/limits.js";
import { classIndexer } from "../model/metrics.js";
import type { Label } from "../table/table.js";

export const MOST_CLASSES = 1000;

/** The different labels, in order. */
export function findClasses(labels: readonly Label[], name: string): Label[] {
  const classes = [...new Set(labels)].sort((a, b) => (a < b ? -1 : 1));
  if (classes.length > MOST_CLASSES) {
    const message = `Target "${name}" has ${counted(classes.length, "different value")}, and the limit is ${MOST_CLASSES} classes. Choose another target, or give numbers for regression.`;
    throw new RbfError("too-large", message, { option: "target" });
  }
  return classes;
}

/** A column for each class, with 1 in its rows and 0 elsewhere. */
export function classIndicators(labels: readonly Label[], classes: readonly Label[]): Matrix {
  requireMemory(
    8 * labels.length * classes.length,
    "Scoring every class on every row",
    "Use fewer of either.",
  );
  const indicators = createMatrix(labels.length, classes.length);
  const indexOf = classIndexer([...classes]);
  labels.forEach((label, row) => {
    const index = indexOf(label);
    if (index >= classes.length) {
      const message = `The model has no class ${JSON.stringify(label)}. Leave those rows out, or train a new model.`;
      throw new RbfError("bad-data", message);
    }
    indicators.data[row * classes.length + index] = 1;
  });
  return indicators;
}

import { counted, RbfError } from "../base/errors.js";
import { createMatrix, type Matrix } from "../base/matrix.js";
import { requireMemory } from "../engine/limits.js";
import { classIndexer } from "../model/metrics.js";
import type { Label } from "../table/table.js";
import type { Examples } from "./examples.js";

export const MOST_CLASSES = 1000;

// More numbers than this are hardly a scale of grades or a list of codes, unless whole and recurring.
const MOST_PLAIN_CODES = 20;

/** Measurements as classes would each be a class that no new row has. */
export function refuseMeasuredClasses({ targets, targetNames }: Examples): void {
  if (!Array.isArray(targets) || typeof targets[0] !== "number") return;
  const values = [...new Set(targets)];
  const recur = 2 * values.length <= targets.length;
  if (values.length <= MOST_PLAIN_CODES || (recur && values.every(Number.isInteger))) return;
  const message = `Target "${targetNames[0]}" has ${counted(values.length, "different number")} in ${counted(targets.length, "row")}, which look like measurements and not classes. Predict them by regression: leave out "task", and use grnn in place of pnn. If they are classes, give them as text.`;
  throw new RbfError("bad-data", message, { option: "task" });
}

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

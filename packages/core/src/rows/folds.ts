// Splits rows for validation. A group's rows stay together, so that none is tested on its twin.
import { invertOrder, range } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import type { Groups } from "./repeats.js";

/** Rows to test on, and the rest. */
export interface Fold {
  readonly held: Int32Array;
  readonly fitted: Int32Array;
}

/**
 * Deals two or more groups into `folds` folds at random, or one each if they are fewer. `folds` need
 * not be whole: the first fold holds 1 / `folds` of the groups. With `labels`, one for each row, the
 * classes are spread evenly.
 */
export function* dealFolds(
  { count, groupOf }: Groups,
  folds: number,
  random: Random,
  labels?: readonly (string | number | boolean)[],
): Generator<Fold, void, void> {
  const order = random.sample(count);
  if (labels) {
    const labelOf = new Array<(typeof labels)[number]>(count);
    groupOf.forEach((group, row) => (labelOf[group] = labels[row]));
    order.sort((a, b) => Number(labelOf[a] > labelOf[b]) - Number(labelOf[a] < labelOf[b]));
  }
  const foldOf = invertOrder(order).map((place) => place % folds);
  // Even a first fold of nearly all the groups must leave one to fit.
  if (!foldOf.some((fold) => fold > 0)) foldOf[order[count - 1]] = 1;
  const rows = range(groupOf.length);
  for (let fold = 0; foldOf.includes(fold); fold++) {
    const isHeld = (row: number) => foldOf[groupOf[row]] === fold;
    yield { held: rows.filter(isHeld), fitted: rows.filter((row) => !isHeld(row)) };
  }
}

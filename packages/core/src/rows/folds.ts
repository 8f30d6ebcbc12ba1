// Splits rows for validation. A group's rows stay together, so that none is tested on its twin.
import { invertOrder, range } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import type { Points } from "../base/samples.js";
import { groupByLabel, groupRepeats, type Groups } from "./repeats.js";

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

/** The sets of rows that are held out together: the samples' groups, or else rows with equal inputs. */
export function heldOutGroups({ x, groups }: Points): Groups {
  return groups ? groupByLabel(groups) : groupRepeats(x);
}

/** The rows in the given order, but with each group gathered where its first row was; and the groups' sizes. */
export function gatherGroups(groups: Int32Array, order = range(groups.length)) {
  const { count, groupOf } = groupByLabel(order.map((row) => groups[row]));
  const sizes = new Int32Array(count);
  for (const group of groupOf) sizes[group]++;
  let end = 0;
  const next = sizes.map((size) => (end += size) - size);
  const rows = new Int32Array(order.length);
  order.forEach((row, i) => (rows[next[groupOf[i]]++] = row));
  return { rows, sizes };
}

/**
 * The rows in random order, and how many of the first to test: `wanted`, or more so that they are
 * whole groups, and at least `leastGroups` of them.
 */
export function drawTested({ x, groups }: Points, wanted: number, random: Random, leastGroups = 1) {
  if (!groups) return { order: random.sample(x.rows), tested: Math.min(wanted, x.rows) };
  const { rows: order, sizes } = gatherGroups(groups, random.sample(x.rows));
  let tested = 0;
  for (let k = 0; k < sizes.length && (tested < wanted || k < leastGroups); k++) tested += sizes[k];
  return { order, tested };
}

/** At most `size` rows of each group, since the cost of holding one out is the cube of its size; undefined if that is all. */
export function thinGroups(
  { x, groups }: Points,
  size: number,
  random: Random,
): Int32Array | undefined {
  if (!groups) return undefined;
  const { count, groupOf } = groupByLabel(groups);
  const taken = new Int32Array(count);
  const rows = random.sample(x.rows).filter((row) => taken[groupOf[row]]++ < size);
  return rows.length < x.rows ? rows.sort() : undefined;
}

import { counted } from "../base/errors.js";
import { createMatrix, pickRows, range, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import type { Samples } from "../base/samples.js";

/** A division of rows into groups, numbered in the order of their first rows. */
export interface Groups {
  readonly count: number;
  readonly groupOf: Int32Array;
}

export interface Merged extends Groups {
  /** A row for each group: the weighted mean of its rows, with their total weight. */
  readonly samples: Samples;
  readonly repairs: Repair[];
}

/** Groups the rows that are equal. */
export function groupRepeats({ data, rows, columns }: Matrix): Groups {
  const mask = 2 ** Math.ceil(Math.log2(2 * rows + 1)) - 1;
  const firstRows = new Int32Array(mask + 1).fill(-1);
  const groupOf = new Int32Array(rows);
  const value = new Float64Array(1);
  const halves = new Int32Array(value.buffer);
  const equal = (a: number, b: number) => {
    for (let k = 0; k < columns; k++)
      if (data[a * columns + k] !== data[b * columns + k]) return false;
    return true;
  };
  let count = 0;
  for (let i = 0; i < rows; i++) {
    let hash = 0;
    for (let k = 0; k < columns; k++) {
      // Adding 0 makes -0 hash as 0 does.
      value[0] = data[i * columns + k] + 0;
      for (let half = 0; half < 2; half++) {
        hash = Math.imul(hash ^ halves[half], 0x9e3779b1);
        hash ^= hash >>> 15;
      }
    }
    let slot = Math.imul(hash, 0x85ebca6b) >>> Math.clz32(mask);
    while (firstRows[slot] >= 0 && !equal(i, firstRows[slot])) slot = (slot + 1) & mask;
    if (firstRows[slot] < 0) firstRows[slot] = i;
    groupOf[i] = firstRows[slot] === i ? count++ : groupOf[firstRows[slot]];
  }
  return { count, groupOf };
}

/** Replaces each group by its weighted mean, which leaves a least-squares fit as it was. */
export function mergeGroups(samples: Samples, { count, groupOf }: Groups): Samples {
  if (count === groupOf.length) return samples;
  const weights = new Float64Array(count);
  const [x, y] = [samples.x, samples.y].map(({ data, columns }) => {
    const means = createMatrix(count, columns);
    weights.fill(0);
    groupOf.forEach((group, i) => {
      const weight = samples.weights?.[i] ?? 1;
      weights[group] += weight;
      // A running mean keeps equal values exactly equal.
      for (let k = 0, at = group * columns; k < columns; k++, at++) {
        means.data[at] += (weight / weights[group]) * (data[i * columns + k] - means.data[at]);
      }
    });
    return means;
  });
  const groups = samples.groups && new Int32Array(count);
  samples.groups?.forEach((group, i) => (groups![groupOf[i]] = group));
  return { x, y, weights, groups };
}

/**
 * Merges rows with equal inputs, which make a kernel matrix singular and defeat leave-one-out.
 * Given a problem's `twins`, it merges those that all but coincide too.
 */
export function mergeRepeats(samples: Samples, twins?: Int32Array): Merged {
  const groups = twins ? groupByLabel(twins) : groupRepeats(samples.x);
  const count = samples.x.rows - groups.count;
  const message = `Merged ${counted(count, "row")} into others with ${twins ? "all but " : ""}the same inputs, averaging their targets.`;
  const repairs = count > 0 ? [{ kind: "merged-repeats", count, message }] : [];
  return { ...groups, samples: mergeGroups(samples, groups), repairs };
}

/** Outputs on rows from fits that did not see them. */
export interface HeldOutputs {
  readonly outputs: Matrix;
  /** Whether the rest of each row's group, if it has one, was left out with it. */
  readonly isByGroup?: boolean;
  /** If so, the outputs with the row alone left out, which tell of the error beside a row. */
  readonly besideOutputs?: Matrix;
  /** How many times as large the errors are expected to be at the problem's `places`. */
  readonly inflation?: number;
}

/** Outputs for the `listed` merged rows, as outputs for the rows that went into those. */
export function unmergeOutputs(
  groupOf: Int32Array,
  listed: ArrayLike<number>,
  { outputs, isByGroup, besideOutputs, inflation }: HeldOutputs,
): HeldOutputs & { rows: Int32Array } {
  const places = new Int32Array(groupOf.length).fill(-1);
  for (let i = 0; i < listed.length; i++) places[listed[i]] = i;
  const rows = range(groupOf.length).filter((row) => places[groupOf[row]] >= 0);
  const sources = rows.map((row) => places[groupOf[row]]);
  const beside = besideOutputs && pickRows(besideOutputs, sources);
  return { rows, outputs: pickRows(outputs, sources), isByGroup, besideOutputs: beside, inflation };
}

/** The groups of rows with equal labels. */
export function groupByLabel(labels: ArrayLike<unknown>): Groups {
  const numbers = new Map<unknown, number>();
  const groupOf = Int32Array.from(
    labels,
    (label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1,
  );
  return { count: numbers.size, groupOf };
}

/** The `groups`, changed so that each of the `finer` ones lies in that of its first row. */
export function joinGroups(groups: Groups, finer?: Groups): Groups {
  const firsts: number[] = [];
  return groupByLabel(
    finer?.groupOf.map((own, row) => (firsts[own] ??= groups.groupOf[row])) ?? groups.groupOf,
  );
}

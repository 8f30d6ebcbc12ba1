// What rows with the same inputs mean for leave-one-out.
import {
  createMatrix,
  dot,
  groupRepeats,
  range,
  rowOf,
  type Groups,
  type Samples,
} from "@rbf/core/fitting";
import { columnMoments, mergeGroups } from "@rbf/core/internal";

type MergedSamples = Groups & { readonly samples: Samples };

// Where inputs recur this often on average, new rows will mostly have inputs that were seen.
const OFTEN = 4;
// Repeats are new measurements, not copies, if they add this share to the different targets.
const FRESH_SHARE = 0.25;
const FEW_POINTS = 12;
// A leave-one-out error above this share of the variance has found no pattern.
const NO_PATTERN = 0.9;

function areRemeasured({ y }: Samples, { count, groupOf }: Groups): boolean {
  if (y.rows < OFTEN * count) return false;
  const pairs = createMatrix(y.rows, y.columns + 1);
  groupOf.forEach((group, row) => rowOf(pairs, row).set([group, ...rowOf(y, row)]));
  return groupRepeats(pairs).count >= (1 + FRESH_SHARE) * count;
}

/**
 * Merges rows with equal inputs, so that no row is predicted from its own copy. Settings that were
 * measured again and again stay apart, since predicting them is the task.
 */
export function mergeCopies(samples: Samples): MergedSamples {
  const groups = groupRepeats(samples.x);
  return !samples.groups && areRemeasured(samples, groups)
    ? { count: samples.x.rows, groupOf: range(samples.x.rows), samples }
    : { ...groups, samples: mergeGroups(samples, groups) };
}

/**
 * Whether leave-one-out found no pattern in points that should be fitted all the same: a handful, as
 * in a truth table, or ones that many rows agree on. It would choose to predict just their mean.
 */
export function isUnpredictable({ samples, count, groupOf }: MergedSamples, loss: number): boolean {
  if (samples.groups) return false;
  if (count > FEW_POINTS && groupOf.length < OFTEN * count) return false;
  const { y, weights } = samples;
  const { deviations } = columnMoments(y, weights);
  return loss > (NO_PATTERN * dot(deviations, deviations)) / y.columns;
}

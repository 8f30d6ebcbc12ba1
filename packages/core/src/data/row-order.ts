// Puts rows in an order that their values decide. A seeded draw picks rows by position, and a sum
// rounds by order, so only then do the same rows give the same model however they were listed.
import { columnOf, type Matrix } from "../base/matrix.js";
import { extent } from "../base/statistics.js";
import { pickExamples, type Examples } from "./examples.js";

const compare = <Value>(a: Value, b: Value) => Number(a > b) - Number(a < b);

function compareRows({ data, columns }: Matrix, a: number, b: number): number {
  let sign = 0;
  for (let k = 0; k < columns && sign === 0; k++)
    sign = data[a * columns + k] - data[b * columns + k];
  return sign;
}

// Up to about this many rows, insertion beats the cost of calling the built-in sort.
const MOST_INSERTED = 16;

/** A bucket sort on `values`, which takes linear time if they are spread. `order` must agree with them. */
function sortedRows(values: Float64Array, order: (a: number, b: number) => number): Int32Array {
  const rows = values.length;
  const [low, high] = extent(values);
  const [bucketOf, ends] = [new Int32Array(rows), new Int32Array(rows + 1)];
  for (let row = 0; row < rows; row++) {
    bucketOf[row] = (rows - 1) * ((values[row] - low) / (high - low));
    ends[bucketOf[row] + 1]++;
  }
  for (let bucket = 1; bucket < rows; bucket++) ends[bucket] += ends[bucket - 1];
  const sorted = new Int32Array(rows);
  for (let row = 0; row < rows; row++) sorted[ends[bucketOf[row]]++] = row;

  for (let bucket = 0, start = 0; bucket < rows; start = ends[bucket++]) {
    if (ends[bucket] - start > MOST_INSERTED) {
      sorted.subarray(start, ends[bucket]).sort(order);
      continue;
    }
    for (let i = start + 1; i < ends[bucket]; i++) {
      const row = sorted[i];
      let at = i;
      for (; at > start && order(sorted[at - 1], row) > 0; at--) sorted[at] = sorted[at - 1];
      sorted[at] = row;
    }
  }
  return sorted;
}

/** By inputs, then targets, then weight. */
export function sortExamples(examples: Examples): Examples {
  const { x, targets, weights } = examples;
  const order = sortedRows(
    x.columns > 0 ? columnOf(x, 0) : new Float64Array(x.rows),
    (a, b) =>
      compareRows(x, a, b) ||
      (Array.isArray(targets) ? compare(targets[a], targets[b]) : compareRows(targets, a, b)) ||
      (weights ? weights[a] - weights[b] : 0),
  );
  return pickExamples(examples, order);
}

// Small, seeded data sets of the shapes that break numerical code.
import { createRandom } from "../packages/core/dist/index.js";

const smooth = (row) => row.reduce((sum, value, j) => sum + Math.sin(3 * value + j), 0);
const mapCells = (rows, change) => rows.map((row, i) => row.map((value, j) => change(value, i, j)));

/** Each turns rows of inputs from 0 to 1 into others. */
export const inputForms = {
  plain: (x) => x,
  repeats: (x) => x.map((_, i) => x[i % 3]),
  nearRepeats: (x) => mapCells(x, (_, i, j) => x[i % 4][j] + 1e-13 * i),
  allAlike: (x) => x.map(() => x[0]),
  constantColumn: (x) => x.map((row) => [7, ...row]),
  copiedColumn: (x) => x.map((row) => [...row, -2 * row[0]]),
  binary: (x) => mapCells(x, Math.round),
  huge: (x) => mapCells(x, (value) => value * 1e140),
  tiny: (x) => mapCells(x, (value) => value * 1e-140),
  offset: (x) => mapCells(x, (value) => value + 1e12),
  mixedUnits: (x) => mapCells(x, (value, _, j) => value * (j % 2 ? 1e-12 : 1e12)),
  outlier: (x) => mapCells(x, (value, i, j) => (i + j === 0 ? 1e9 : value)),
  twoClusters: (x) => mapCells(x, (value, i) => value + (i % 2) * 1e6),
};

/** Each makes the targets of those rows. */
export const targetForms = {
  plain: (x) => x.map(smooth),
  constant: (x) => x.map(() => 3.5),
  zero: (x) => x.map(() => 0),
  huge: (x) => x.map((row) => smooth(row) * 1e140),
  tiny: (x) => x.map((row) => smooth(row) * 1e-140),
  offset: (x) => x.map((row) => smooth(row) + 1e12),
  outlier: (x) => x.map((row, i) => (i === 0 ? 1e9 : smooth(row))),
  manyOutputs: (x) => x.map((row) => Array.from({ length: 9 }, (_, o) => o * smooth(row) ** o)),
  oneClass: (x) => x.map(() => "only"),
  twoClasses: (x) => x.map((row) => (row[0] > 0.5 ? "high" : "low")),
  loneClass: (x) => x.map((row, i) => (i === 0 ? "lone" : row[0] > 0.5 ? "high" : "low")),
};

/** Each gives the weight of a row. */
export const weightForms = {
  none: undefined,
  huge: (i) => 1e200 * (1 + (i % 3)),
  tiny: (i) => 1e-200 * (1 + (i % 3)),
  lopsided: (i) => (i % 2 ? 1e-12 : 1e12),
  oneHeavy: (i) => (i === 0 ? 1e15 : 1),
  someZero: (i) => Number(i % 3 === 0),
};

export function oddData({ rows, inputs, inputForm, targetForm, weightForm, seed }) {
  const random = createRandom(seed);
  const x = Array.from({ length: rows }, () =>
    Array.from({ length: inputs }, () => random.uniform()),
  );
  const weightOf = weightForms[weightForm];
  return {
    x: inputForms[inputForm](x),
    y: targetForms[targetForm](x),
    weights: weightOf && x.map((_, i) => weightOf(i)),
  };
}

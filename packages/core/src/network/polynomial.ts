// The polynomial tail. A term is the list of inputs that it multiplies: [] is 1, [0, 0, 2] is x0² x2.
import { createMatrix, type Matrix } from "../base/matrix.js";

export type Term = readonly number[];

export function termCount(inputs: number, degree: number): number {
  let count = degree < 0 ? 0 : 1;
  for (let k = 1; k <= degree; k++) count = (count * (inputs + k)) / k;
  return count;
}

// Patches ask for the same terms many thousands of times in a row.
let latest = { inputs: 0, degree: -1, terms: [] as Term[] };

/** The terms up to a degree, by degree and then in dictionary order: 1, x0, x1, x0², x0 x1, x1², … */
export function tailTerms(inputs: number, degree: number): readonly Term[] {
  if (latest.inputs === inputs && latest.degree === degree) return latest.terms;
  const terms: Term[] = degree < 0 ? [] : [[]];
  for (let i = 0; i < terms.length && terms[i].length < degree; i++) {
    for (let input = terms[i].at(-1) ?? 0; input < inputs; input++)
      terms.push([...terms[i], input]);
  }
  latest = { inputs, degree, terms };
  return terms;
}

/** A term's value on the row that starts at `at`, leaving out the factor at position `skipped`. */
export function termValue(term: Term, x: Float64Array, at: number, skipped = -1): number {
  let value = 1;
  for (let k = 0; k < term.length; k++) if (k !== skipped) value *= x[at + term[k]];
  return value;
}

/** Each term's value on each row. */
export function tailMatrix(x: Matrix, degree: number): Matrix {
  const terms = tailTerms(x.columns, degree);
  const matrix = createMatrix(x.rows, terms.length);
  for (let i = 0, at = 0; i < x.rows; i++) {
    for (const term of terms) matrix.data[at++] = termValue(term, x.data, i * x.columns);
  }
  return matrix;
}

/** Adds the tail's value on one row to that row's outputs. */
export function addTail(
  terms: readonly Term[],
  tail: Float64Array,
  outputs: number,
  x: Float64Array,
  at: number,
  out: Float64Array,
  outAt: number,
): void {
  for (let p = 0; p < terms.length; p++) {
    const value = termValue(terms[p], x, at);
    for (let o = 0; o < outputs; o++) out[outAt + o] += value * tail[p * outputs + o];
  }
}

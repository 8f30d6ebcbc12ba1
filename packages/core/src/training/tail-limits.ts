// Refuses a curved polynomial tail that no trainer could fit, before any spends time on it.
import { counted, RbfError } from "../base/errors.js";
import type { Matrix } from "../base/matrix.js";
import { extent } from "../base/statistics.js";
import { termCount } from "../network/polynomial.js";

// A small tail may have more terms than there are rows; solvers drop those that they cannot fix.
const SMALL_TAIL_TERMS = 300;
// Least squares takes the square of each term.
const LARGEST_TERM = 1e150;

export function requireFittableTail(x: Matrix, degree: unknown): void {
  if (typeof degree !== "number" || degree < 2 || x.columns === 0) return;
  const terms = termCount(x.columns, degree);
  if (terms > Math.max(x.rows, SMALL_TAIL_TERMS)) {
    const message = `A tail of degree ${degree} in ${counted(x.columns, "input")} has ${counted(terms, "term")}, too many for ${counted(x.rows, "row")}. Give a lower degree.`;
    throw new RbfError("too-large", message, { option: "degree" });
  }
  const largest = Math.max(...extent(x.data).map(Math.abs));
  if (largest ** degree > LARGEST_TERM) {
    const message = `Inputs as large as ${largest.toPrecision(2)} overflow a tail of degree ${degree}. Give a lower degree, or scale "standard".`;
    throw new RbfError("bad-option", message, { option: "degree" });
  }
}

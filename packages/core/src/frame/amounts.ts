// Rain, prices and concentrations are never negative, but a smooth fit dips below the rows at 0.
import { columnOf, mapColumns, pickRows, pickValues, range, type Matrix } from "../base/matrix.js";
import { extent, moments } from "../base/statistics.js";
import { dot } from "../linalg/multiply.js";
import { namesCoordinate } from "../model/map-axes.js";
import { applyTransforms, type InputTransform } from "../model/transforms.js";
import { tailMatrix } from "../network/polynomial.js";

// Near 0 is within this share of the greatest value.
const NEAR = 0.1;
// With this share of the rows near 0, they pile up there: three times what an even spread gives.
const PILED = 0.3;
// A plane that leaves less than this share of the variance is the trend, and goes on below 0.
// Where the rows pile up at 0, it must be all but exact.
const [OFF_PLANE, OFF_PLANE_IF_PILED] = [0.1, 1e-3];
const [LEAST_PROBED_ROWS, ROWS_PER_TERM, MOST_TERMS] = [48, 4, 64];
// A column with less than this share of its square left depends on the earlier ones.
const DEPENDENT = 1e-16;

/** `y` is in the user's units, and the `transforms` scale `x`. */
interface Rows {
  readonly x: Matrix;
  readonly y: Matrix;
  readonly transforms: readonly InputTransform[];
}

/** The share of the values' variance that a plane leaves, on some of the rows; 1 if they are too few to tell. */
function shareOffPlane({ x, transforms }: Rows, values: Float64Array): number {
  const terms = x.columns + 1;
  if (terms > Math.min(x.rows - 2, MOST_TERMS)) return 1;
  const count = Math.min(x.rows, Math.max(LEAST_PROBED_ROWS, ROWS_PER_TERM * terms));
  const rows = range(count).map((i) => (i * x.rows) / count);
  const design = tailMatrix(applyTransforms(transforms, pickRows(x, rows)), 1);
  const misses = pickValues(values, rows);
  const { mean, deviation } = moments(misses);
  for (let i = 0; i < count; i++) misses[i] = (misses[i] - mean) / deviation;
  // Gram-Schmidt, written out since the engine takes longer to start than this takes in all.
  const columns = [...mapColumns(design, (column) => column), misses];
  const sizes = columns.map((column) => dot(column, column));
  columns.forEach((column, j) => {
    const size = dot(column, column);
    for (const later of size > DEPENDENT * sizes[j] ? columns.slice(j + 1) : []) {
      const along = dot(column, later) / size;
      for (let i = 0; i < count; i++) later[i] -= along * column[i];
    }
  });
  return dot(misses, misses) / (count - terms);
}

function hasDifferent(values: Float64Array, count: number): boolean {
  const seen = new Set<number>();
  return values.some((value) => seen.add(value).size >= count);
}

/**
 * Whether each target is an amount: never negative, at times near 0, and neither a coordinate nor
 * a straight line that starts there.
 */
export function findAmounts(rows: Rows, names: readonly string[], leastValues: number): boolean[] {
  return names.map((name, o) => {
    const values = columnOf(rows.y, o);
    const [low, high] = extent(values);
    if (low < 0 || low > NEAR * high || !hasDifferent(values, leastValues)) return false;
    if (namesCoordinate(name)) return false;
    let near = 0;
    for (let i = 0; i < values.length; i++) if (values[i] <= NEAR * high) near++;
    const isPiled = near > PILED * values.length;
    return !(shareOffPlane(rows, values) < (isPiled ? OFF_PLANE_IF_PILED : OFF_PLANE));
  });
}

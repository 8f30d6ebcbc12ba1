// Rain, prices and concentrations are never negative, but a smooth fit dips below the rows at 0.
import { columnOf, pickRows, range, subtract, type Matrix } from "../base/matrix.js";
import { extent, moments } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { LeastSquares } from "../linalg/least-squares.js";
import { asColumn, multiply } from "../linalg/multiply.js";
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

/** `y` is in the user's units, and the `transforms` scale `x`. */
interface Rows {
  readonly x: Matrix;
  readonly y: Matrix;
  readonly transforms: readonly InputTransform[];
}

/** The share of the values' variance that a plane leaves, on some of the rows; 1 if they are too few to tell. */
function shareOffPlane(
  workspace: Workspace,
  { x, transforms }: Rows,
  values: Float64Array,
): number {
  const terms = x.columns + 1;
  if (terms > Math.min(x.rows - 2, MOST_TERMS)) return 1;
  const count = Math.min(x.rows, Math.max(LEAST_PROBED_ROWS, ROWS_PER_TERM * terms));
  const rows = range(count).map((i) => (i * x.rows) / count);
  const design = tailMatrix(applyTransforms(transforms, pickRows(x, rows)), 1);
  const y = pickRows(asColumn(values), rows);
  return workspace.scoped(() => {
    const plane = new LeastSquares(workspace, terms, 1);
    complete(plane.add(design, y));
    const misses = subtract(y, multiply(workspace, design, complete(plane.solve()).solution));
    const ratio = moments(misses.data).deviation / moments(y.data).deviation;
    return (ratio ** 2 * (count - 1)) / (count - terms);
  });
}

function hasDifferent(values: Float64Array, count: number): boolean {
  const seen = new Set<number>();
  return values.some((value) => seen.add(value).size >= count);
}

/**
 * Whether each target is an amount: never negative, at times near 0, and neither a coordinate nor
 * a straight line that starts there.
 */
export function findAmounts(
  workspace: Workspace,
  rows: Rows,
  names: readonly string[],
  leastValues: number,
): boolean[] {
  return names.map((name, o) => {
    const values = columnOf(rows.y, o);
    const [low, high] = extent(values);
    if (low < 0 || low > NEAR * high || !hasDifferent(values, leastValues)) return false;
    if (namesCoordinate(name)) return false;
    const shares = values.map((value) => value / high);
    const isPiled = shares.filter((share) => share <= NEAR).length > PILED * values.length;
    return !(shareOffPlane(workspace, rows, shares) < (isPiled ? OFF_PLANE_IF_PILED : OFF_PLANE));
  });
}

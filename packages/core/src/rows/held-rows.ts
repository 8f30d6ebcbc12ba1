// Whether a predictor's centers give away the rows that it was fitted to.
import { createMatrix, pickRows, range, type Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import type { Predictor } from "../network/predictor.js";
import { nearestCenters } from "../spatial/kmeans.js";
import { visitNeighbors } from "../spatial/neighbors.js";

// How often centers that were placed with no regard to single rows are to be taken for rows.
const FALSE_ALARMS = 0.01;
// A center is never on a row if its distance is over this share of that to the next row.
const MOST_DISTANCE_RATIO = 0.1;
// Only so many of the centers that are closest to a row are compared with the next row.
const SUSPECTS = 8;

/** Rows in the units of a predictor's inputs. */
export interface KnownRows {
  readonly x: Matrix;
  /** How many inputs vary continuously. */
  readonly dimensions: number;
  /** Rows that all but coincide count as one. */
  readonly twins?: Int32Array;
}

function* isAnyOnRow(
  workspace: Workspace,
  centers: Matrix,
  { x, twins }: KnownRows,
  ratio: number,
) {
  const firsts: { row: number; square: number }[] = [];
  yield* visitNeighbors(workspace, centers, x, { count: 1 }, (_, { rows, squares }) =>
    firsts.push({ row: rows[0], square: squares[0] }),
  );
  const admits = (unit: number, row: number, square: number) =>
    square > firsts[unit].square && (!twins || twins[row] !== twins[firsts[unit].row]);
  let isOnRow = false;
  yield* visitNeighbors(workspace, centers, x, { count: 1, admits }, (unit, { squares }) => {
    isOnRow ||= firsts[unit].square <= ratio ** 2 * (squares[0] ?? 0);
  });
  return isOnRow;
}

/**
 * Whether a center is on a row, or has moved so little from one that it still marks it. In d
 * dimensions, a place picked at random is r times as far from its nearest row as from the next with
 * a chance of about r^d.
 */
export function* holdsRows(
  workspace: Workspace,
  { kind, units, inputs, centers: data }: Predictor,
  rows: KnownRows,
): Steps<boolean> {
  if (kind === "patches" || units === 0) return units > 0;
  const centers = createMatrix(units, inputs, data);
  const byChance = (FALSE_ALARMS / units) ** (1 / Math.max(rows.dimensions, 1));
  const ratio = Math.min(byChance, MOST_DISTANCE_RATIO);
  // One center settles it for a unit on every row, where the search below would cost the most.
  if (yield* isAnyOnRow(workspace, pickRows(centers, [0]), rows, ratio)) return true;
  const mark = workspace.mark();
  const { distances } = yield* nearestCenters(workspace, centers, rows.x);
  const closest = range(units).sort((a, b) => distances[a] - distances[b]);
  workspace.release(mark);
  return yield* isAnyOnRow(workspace, pickRows(centers, closest.slice(0, SUSPECTS)), rows, ratio);
}

// Whether the rows bear out one guess over another that was judged on the same blocks.
import { moments, sum } from "@rbf/core/fitting";
import type { RowBlocks } from "./blocks.js";
import type { Judged } from "./refine.js";

/** What each added parameter must gain, as in Akaike's criterion, where it is 1. */
export const NATS_PER_PARAMETER = 0.75;
const DECISIVE_NATS_PER_ROW = 0.25;
// Standard errors by which a refinement must lower the held-out error.
const CONVINCING = 2;

/** The loss, with the held-out error beside it, which still holds where the noise is not normal. */
export function score({ loss, squares }: Judged): number {
  return loss + (squares.length / 2) * Math.log(sum(squares) + Number.MIN_VALUE);
}

export function halvesError(richer: Judged, plainer: Judged): boolean {
  return sum(richer.squares) < 0.5 * sum(plainer.squares);
}

export function isConvincing({ x }: RowBlocks, richer: Judged, plainer: Judged): boolean {
  // A gain made on a few rows never reaches many standard errors, however large it is.
  if (halvesError(richer, plainer)) return true;
  const isFarLikelier = plainer.loss - richer.loss > DECISIVE_NATS_PER_ROW * x.rows;
  if (isFarLikelier && sum(richer.squares) < 0.9 * sum(plainer.squares)) return true;
  const { mean, deviation } = moments(
    plainer.squares.map((square, i) => square - richer.squares[i]),
  );
  return mean * Math.sqrt(richer.squares.length) > CONVINCING * deviation;
}

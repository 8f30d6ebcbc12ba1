// Covers rows with overlapping balls, level by level, and says which rows each ball is fitted to.
import { pickRows, range, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import { blendWeight, FULL_COVER, relativeRows } from "../../network/patches.js";
import { KdTree } from "../../spatial/kd-tree.js";
import { weakPivots } from "../linear/dependence.js";

// Rows are covered well past the need, so that the space between them is covered too.
const ROW_COVER = 10 * FULL_COVER;
// How far, in radii, a ball's middle may be from the row that calls for it.
const STEP_ASIDE = 0.58;
const ROWS_BETWEEN_PAUSES = 20_000;
const BASE_ROWS = 300;

/**
 * A ball takes in farther rows, up to three times, while its rows are uneven. Both limits are shares
 * of their spread: `flat` for their thinnest direction, `lopsided` for their mean's offset.
 */
const WIDENINGS = [
  { flat: 0.7, lopsided: 0.3 },
  { flat: 0.3, lopsided: 0.6 },
  { flat: 0.15, lopsided: 0.8 },
];

export interface Ball {
  readonly radius: number;
  /** Every row within the radius, and maybe others. The first is the ball's middle. */
  readonly rows: number[];
}

/** Some of the rows, searchable. */
interface Subset {
  readonly rows: Int32Array;
  readonly x: Matrix;
  readonly tree: KdTree;
}

function subsetOf(all: Matrix, rows: Int32Array): Subset {
  const x = pickRows(all, rows);
  return { rows, x, tree: new KdTree(x) };
}

/** Puts a ball over each row that the earlier balls leave short of cover. */
function* coverSubset({ rows, x, tree }: Subset, neighbors: number): Steps<Ball[]> {
  const cover = new Float64Array(x.rows);
  const balls: Ball[] = [];
  const addBall = (middle: number) => {
    const near = tree.nearest(x, middle, neighbors);
    const radius = Math.sqrt(near.squares.at(-1)!);
    near.rows.forEach((row, i) => (cover[row] += blendWeight(Math.sqrt(near.squares[i]) / radius)));
    balls.push({ radius, rows: near.rows.map((row) => rows[row]) });
  };
  const candidates = Math.ceil(neighbors * STEP_ASIDE ** x.columns);
  for (let i = 0; i < x.rows; i++) {
    if (i % ROWS_BETWEEN_PAUSES === 0) yield;
    const row = tree.order[i];
    if (cover[row] >= ROW_COVER) continue;
    // Centered on the least covered row nearby, a ball overlaps others less, so fewer are needed.
    addBall(tree.nearest(x, row, candidates).rows.reduce((a, b) => (cover[b] <= cover[a] ? b : a)));
    if (cover[row] < ROW_COVER) addBall(row);
  }
  return balls;
}

/** Whether the rows lie to one side of the first, or elimination on their scatter meets a small pivot. */
function isUneven(x: Matrix, rows: number[], { flat, lopsided }: (typeof WIDENINGS)[number]) {
  const { data, columns } = relativeRows(x, rows, x, rows[0]);
  const scatter = new Array<number>(columns * columns).fill(0);
  const total = new Array<number>(columns).fill(0);
  for (let i = 0; i < data.length; i += columns) {
    for (let j = 0; j < columns; j++) {
      total[j] += data[i + j];
      for (let k = j; k < columns; k++) scatter[j * columns + k] += data[i + j] * data[i + k];
    }
  }
  let trace = 0;
  for (let j = 0; j < columns; j++) trace += scatter[j * (columns + 1)];
  if (Math.hypot(...total) ** 2 / rows.length > lopsided ** 2 * trace) return true;
  const least = (flat ** 2 * trace) / columns;
  return weakPivots(scatter, columns, () => least).length > 0;
}

/** A ball on a survey line or a hole's rim knows little of the slope beyond, so it takes in farther rows. */
function widen(x: Matrix, ball: Ball, coarser: readonly Subset[], neighbors: number): void {
  for (const [depth, { rows, tree }] of coarser.slice(0, WIDENINGS.length).entries()) {
    if (!isUneven(x, ball.rows, WIDENINGS[depth])) return;
    const isBeyond = (_: number, square: number) => square >= ball.radius * ball.radius;
    const farther = tree.nearest(x, ball.rows[0], Math.ceil(neighbors / 2), isBeyond).rows;
    ball.rows.push(...farther.map((row) => rows[row]).filter((row) => !ball.rows.includes(row)));
  }
}

/** The middles of one level's balls are the next level's rows, until few enough remain for one network. */
export function* coverRows(
  x: Matrix,
  tree: KdTree,
  neighbors: number,
): Steps<{ levels: Ball[][]; baseRows: Int32Array }> {
  const subsets: Subset[] = [{ rows: range(x.rows), x, tree }];
  const levels: Ball[][] = [];
  while (subsets.at(-1)!.rows.length > Math.max(BASE_ROWS, neighbors)) {
    const last = subsets.at(-1)!;
    const balls = yield* coverSubset(last, neighbors);
    levels.push(balls);
    // Rows that crowd toward a point may each need a ball; halving makes sure of an end.
    const middles = balls.filter((_, i) => 2 * balls.length <= last.rows.length || i % 2 === 0);
    subsets.push(subsetOf(x, new Int32Array(middles.map(({ rows }) => rows[0]))));
  }
  for (const [depth, balls] of levels.entries()) {
    const coarser = subsets.slice(depth + 1);
    for (const [i, ball] of balls.entries()) {
      widen(x, ball, coarser, neighbors);
      if (i % 2048 === 0) yield;
    }
  }
  return { levels, baseRows: subsets.at(-1)!.rows };
}

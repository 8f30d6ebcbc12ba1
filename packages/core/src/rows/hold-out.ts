// Decides which rows are held out together, so that a held-out row is as hard to predict as a new one.
import { pickRows, type Matrix } from "../base/matrix.js";
import { createRandom, type Random } from "../base/random.js";
import { extent } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { dot } from "../linalg/multiply.js";
import { linkingDistance, linkRows } from "./clusters.js";
import { findGaps } from "./gaps.js";
import { layoutOf, MOST_MAP_INPUTS, neighborsElsewhere } from "./layout.js";
import { groupByLabel, joinGroups, type Groups } from "./repeats.js";

/** Rows that are all but copies, rows of one subject or cluster, or cells as wide as the gaps in a survey. */
export type Grouping = "twins" | "groups" | "gaps";

export interface HoldOut {
  readonly grouping: Grouping;
  /** Each row's group. */
  readonly groups: Int32Array;
  /** Each row's set of twins, if many rows all but coincide. Twins share a group. */
  readonly twins?: Int32Array;
  /** For gaps, a sample of the places where people will predict. */
  readonly places?: Matrix;
}

/** What else is known of the rows. */
export interface Clues {
  /** The inputs that are numbers, and not the codes of categories. */
  readonly numeric: readonly number[];
  /** Columns that are not inputs, one of which may name each row's subject. */
  readonly labelings: () => readonly ArrayLike<unknown>[];
  readonly classes?: ArrayLike<unknown>;
}

const LEAST_ROWS = 16;
// Fewer clusters than this are the shape of the data, and new rows will fall in the same ones.
const LEAST_GROUPS = 8;
const MOST_GROUP_SHARE = 1 / 3;
// Twins show among the nearest few of all the rows. Larger clusters show in a sample, which thins them.
const [TWIN_RANKS, SAMPLED_ROWS, ROWS_PER_RANK] = [12, 400, 6];
const PROBES = 100;
// A column names subjects if this share of the rows, and this many times what chance gives, are
// nearest to a row of their own subject.
const [LEAST_OWN_SHARE, LEAST_OVER_CHANCE] = [0.25, 4];

function sizesOf({ count, groupOf }: Groups): Float64Array {
  const sizes = new Float64Array(count);
  for (const group of groupOf) sizes[group]++;
  return sizes;
}

/** Whether what is left without any one group can stand for the whole. */
function isUsable(groups: Groups | undefined, { classes }: Clues): groups is Groups {
  if (!groups || groups.count < LEAST_GROUPS) return false;
  const { length } = groups.groupOf;
  if (groups.count === length || extent(sizesOf(groups))[1] > MOST_GROUP_SHARE * length)
    return false;
  if (!classes) return true;
  // Where each class is one cluster, holding that out would take the class away.
  const byClass = groupByLabel(classes);
  const pairs = groupByLabel(
    Array.from(byClass.groupOf, (own, row) => own * groups.count + groups.groupOf[row]),
  );
  const [classSizes, pairSizes] = [sizesOf(byClass), sizesOf(pairs)];
  const orphans = pairs.groupOf.filter(
    (pair, row) => 2 * pairSizes[pair] > classSizes[byClass.groupOf[row]],
  );
  return orphans.length < length / 10;
}

function findSubjects(workspace: Workspace, points: Matrix, clues: Clues, random: Random) {
  const candidates = clues
    .labelings()
    .map(groupByLabel)
    .filter((groups) => isUsable(groups, clues));
  if (candidates.length === 0) return undefined;
  const probes = random.sample(points.rows, PROBES);
  const nearest = neighborsElsewhere(workspace, pickRows(points, probes), points, 1);
  const found = candidates.filter((groups) => {
    const [{ groupOf }, sizes] = [groups, sizesOf(groups)];
    const own = probes.filter((row, i) => groupOf[row] === groupOf[nearest[i].rows[0]]).length;
    return (
      own / probes.length >
      Math.max(LEAST_OWN_SHARE, (LEAST_OVER_CHANCE * dot(sizes, sizes)) / points.rows ** 2)
    );
  });
  // A patient is finer than the clinic, and it is new patients who come.
  return found.sort((a, b) => b.count - a.count).at(0);
}

/** Undefined for rows that are evenly spread, each of which may be held out with just its repeats. */
export function* findHoldOut(
  workspace: Workspace,
  x: Matrix,
  clues: Clues,
): Steps<HoldOut | undefined> {
  if (x.rows < LEAST_ROWS) return undefined;
  const layout = layoutOf(x, clues.numeric);
  const { points } = layout;
  if (points.columns === 0) return undefined;
  // A seed of its own gives every trainer the same groups, so that their errors compare.
  const random = createRandom(0);
  const link = linkingDistance(workspace, points, TWIN_RANKS, random);
  const linked = link?.isTight ? yield* linkRows(points, link.distance, true) : undefined;
  const twins = isUsable(linked, clues) ? linked : undefined;
  const found = (grouping: Grouping, groups?: Groups) =>
    isUsable(groups, clues)
      ? { grouping, groups: joinGroups(groups, twins).groupOf, twins: twins?.groupOf }
      : undefined;

  if (points.columns <= MOST_MAP_INPUTS) {
    const gaps = yield* findGaps(workspace, layout, random, twins);
    const byCells = found("gaps", gaps?.cells);
    return byCells ? { ...byCells, places: gaps!.places } : found("twins", twins);
  }
  const subjects = found("groups", findSubjects(workspace, points, clues, random));
  if (subjects) return subjects;
  const sample = pickRows(points, random.sample(points.rows, SAMPLED_ROWS));
  const ranks = Math.max(Math.floor(sample.rows / ROWS_PER_RANK), TWIN_RANKS);
  const wider = linkingDistance(workspace, sample, ranks, random) ?? link;
  if (twins && wider?.isTight && wider.distance < 3 * link!.distance) return found("twins", twins);
  return (
    found("groups", wider && (yield* linkRows(points, wider.distance))) ?? found("twins", twins)
  );
}

// Which rows may become centers.
import type { Matrix, Problem } from "@rbf/core";
import { counted, pickRows, requireMemory, termCount, type Steps } from "@rbf/core/fitting";
import { innerProducts, type Design } from "./design.js";
import type { Options } from "./options.js";
import { selectUnits, type Selected } from "./select.js";
import type { StopRule } from "./stopping.js";

export interface Pool {
  /** The row of each candidate. */
  readonly rows: Int32Array;
  readonly design: Design;
  readonly products: Matrix;
  readonly penalties: Float64Array;
  readonly selected: Selected;
}

const LEAST_CANDIDATES = 600;
const MOST_CANDIDATES = 2400;
// A pool starts with the first of these for each unit asked for, and grows if it has fewer than the second.
const [AMPLE_PER_UNIT, LEAST_PER_UNIT] = [8.5, 4];
// Inner products take rows × candidates² operations. This many take a few seconds.
const OPERATIONS_BUDGET = 1e11;

/** The first and the greatest number of candidates to try. */
function candidateRange(
  rows: number,
  { candidates, units = 0 }: Options,
  rule: StopRule,
): number[] {
  const affordable = Math.min(MOST_CANDIDATES, Math.floor(Math.sqrt(OPERATIONS_BUDGET / rows)));
  const most = Math.max(LEAST_CANDIDATES, affordable, 2 * units);
  const certainUnits = rule.criterion === "units" && !rule.met ? rule.most : 0;
  const first = Math.min(
    most,
    Math.max(LEAST_CANDIDATES, Math.ceil(AMPLE_PER_UNIT * certainUnits)),
  );
  return [first, most].map((count) => Math.min(candidates ?? count, rows));
}

/** Selects among a random share of the rows, and again among more if that proves too few. */
export function* selectAmongRows(
  { workspace, random }: Problem,
  base: Omit<Design, "centers">,
  smoothing: number,
  rule: StopRule,
  options: Options,
): Steps<Pool> {
  const { x, y } = base.samples;
  const [first, most] = candidateRange(x.rows, options, rule);
  const size = termCount(x.columns, base.degree) + most + y.columns;
  requireMemory(
    16 * size * (size + 2 * Math.min(rule.most, most)),
    `Selecting among ${counted(most, "candidate")}`,
    'Give fewer candidates or units, or use trainer "kmeans".',
  );
  const shuffled = random.sample(x.rows, most);
  const mark = workspace.mark();
  for (let count = first; ; workspace.release(mark)) {
    const rows = shuffled.slice(0, count).sort();
    const design = { ...base, centers: pickRows(x, rows) };
    const products = yield* innerProducts(workspace, design);
    const penalties = new Float64Array(count).fill(smoothing);
    const selected = yield* selectUnits(workspace, design, products, penalties, rule);
    const { units, errors } = selected;
    const wantsMore = LEAST_PER_UNIT * units > count || (rule.met && !rule.met(errors[units]));
    if (count === most || !wantsMore) return { rows, design, products, penalties, selected };
    count = 2 * units > count || 3 * count > most ? most : 2 * count;
  }
}

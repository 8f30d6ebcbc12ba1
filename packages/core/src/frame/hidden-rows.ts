// What `hideRows` asks of all that a model remembers beside its predictor: none of it may be a value,
// or a label, that only a few rows have.
import { counted, RbfError } from "../base/errors.js";
import { columnOf, copyMatrix, pickRows, type Matrix } from "../base/matrix.js";
import { extent, median, sum } from "../base/statistics.js";
import type { Examples } from "../data/examples.js";
import type { InputTransform } from "../model/transforms.js";
import { groupRepeats } from "../rows/repeats.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";
import type { InputColumn } from "../table/table.js";

// A range's ends are rounded to the power of ten that divides it into between 4 and 40 steps.
const LEAST_RANGE_STEPS = 4;

const count = (values: Float64Array, isCounted: (value: number) => boolean) =>
  values.filter(isCounted).length;

/** The first of each set of rows with equal inputs. */
function distinctRows(x: Matrix): number[] {
  const rows: number[] = [];
  groupRepeats(x).groupOf.forEach((group, row) => (rows[group] ??= row));
  return rows;
}

/** A column without what few rows have, and the change to its values; undefined if there is none. */
function withoutRare(column: InputColumn, values: Float64Array, known: number) {
  if (column.type !== "category") {
    // The mean of such a column, or its fill, would tell the few values.
    const usual = known < POOLED_ROWS ? 0 : median(values);
    const others = count(values, (value) => value !== usual);
    const standsOut = others > 0 && others < Math.min(POOLED_ROWS, values.length / 2);
    if (known >= POOLED_ROWS && !standsOut) return undefined;
    return { column: { ...column, fill: usual }, recode: () => usual };
  }
  const kept = [...column.levels.keys()].filter(
    (level) => count(values, (code) => code === level) >= POOLED_ROWS,
  );
  if (kept.length === column.levels.length) return undefined;
  const total = sum(kept.map((level) => column.shares[level])) || 1;
  const levels = kept.map((level) => column.levels[level]);
  const shares = kept.map((level) => column.shares[level] / total);
  return { column: { ...column, levels, shares }, recode: (code: number) => kept.indexOf(code) };
}

/** Categories of too few rows become empty cells, and a column in which too few rows stand out is made constant. */
export function withoutRareValues(examples: Examples): Examples {
  const [x, repairs] = [copyMatrix(examples.x), [...examples.repairs]];
  const distinct = pickRows(x, distinctRows(x));
  const columns = examples.columns.map((column, j) => {
    const filled = repairs.find((of) => of.kind === "filled-missing" && of.column === column.name);
    const change = withoutRare(column, columnOf(distinct, j), x.rows - (filled?.count ?? 0));
    if (!change) return column;
    for (let at = j; at < x.data.length; at += x.columns) x.data[at] = change.recode(x.data[at]);
    const message = `Hid the values of "${column.name}" that fewer than ${POOLED_ROWS} rows have.`;
    repairs.push({ kind: "hidden-values", count: 1, column: column.name, message });
    return change.column;
  });
  return { ...examples, columns, x, repairs };
}

/** Refuses rows, or a class, too few to hide among each other. */
export function requireEnoughToHide({ x, targets, holdOut }: Examples): void {
  const refuse = (subject: string, rows: number, remedy: string) => {
    const message = `${subject} ${counted(rows, "row")} with different inputs, and option "hideRows" needs ${POOLED_ROWS}. ${remedy}`;
    throw new RbfError("bad-data", message, { option: "hideRows" });
  };
  const setOf = holdOut?.twins ?? groupRepeats(x).groupOf;
  const { size } = new Set(setOf);
  if (size < POOLED_ROWS) refuse("The data has", size, "Give more.");
  if (!Array.isArray(targets)) return;
  const sets = new Map(targets.map((label) => [label, new Set<number>()]));
  targets.forEach((label, row) => sets.get(label)!.add(setOf[row]));
  for (const [label, own] of sets) {
    if (own.size >= POOLED_ROWS) continue;
    const remedy = "Merge it with another class, or leave its rows out.";
    refuse(`Class ${JSON.stringify(label)} has`, own.size, remedy);
  }
}

/**
 * A warp starts from a least or a middle value, or from a mean that leaves out one far row. This rounds
 * its spreads to powers of 2, and its offsets to multiples of those, or of `mostStep` if that is less.
 */
export function roundWarp<Transform extends InputTransform>(
  transform: Transform,
  mostStep = Infinity,
): Transform {
  if (transform.kind !== "warp") return transform;
  const toPower = (value: number) => Math.sign(value) * 2 ** Math.round(Math.log2(Math.abs(value)));
  const spreads = transform.spreads.map(toPower);
  const offsets = transform.offsets.map((offset, j) => {
    const step = Math.min(Math.abs(spreads[j]), mostStep);
    return step && step * Math.round(offset / step);
  });
  const limits = transform.limits?.map((limit, j) =>
    Number(((limit * transform.spreads[j]) / spreads[j] || 0).toPrecision(1)),
  );
  return { ...transform, offsets, spreads, ...(limits && { limits }) };
}

/** Moves each end out to a round number, unless enough rows share it. */
function roundRange(values: Float64Array): [number, number] {
  const [low, high] = extent(values);
  const step = 10 ** Math.floor(Math.log10((high - low) / LEAST_RANGE_STEPS));
  const outward = (end: number, sign: number) =>
    low === high || count(values, (value) => value === end) >= POOLED_ROWS
      ? end
      : Number((sign * step * (Math.floor((sign * end) / step + 1e-9) + 1)).toPrecision(15)) + 0;
  return [outward(low, -1), outward(high, 1)];
}

/** Each column's range, with no row's value in it. A category's is that of its codes. */
export function roundRanges({ columns, x }: Examples): [number, number][] {
  const distinct = pickRows(x, distinctRows(x));
  return columns.map(({ type }, j) =>
    (type === "category" ? extent : roundRange)(columnOf(distinct, j)),
  );
}

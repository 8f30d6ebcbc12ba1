// Whether held-out outputs come from fits that did not see their rows. The size of their errors
// cannot tell: an interpolant's in-sample errors are 0, but a heavy smoother's are as large as its
// held-out ones. What tells is that an output follows its own row's target only if the fit saw it.
import { range, rowOf } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { undoTransforms } from "../model/transforms.js";
import { ensure } from "./checks.js";
import type { Harness } from "./harness.js";

// Each probe costs a fit. Tuning sees every row, so it may move one or two outputs by chance.
const [PROBES, MOST_LEAKS] = [6, 2];
// Beside targets of spread 1: far above rounding error, and too small to upset a discrete choice.
const NUDGE = 1e-6;
// Without noise a tuned fit hangs on its smallest errors, and its settings follow every nudge.
const NOISE = 0.2;
// A held-out output moves by 0 of what the in-sample one does, and a copy of that by 1.
const MOST_FOLLOWED_SHARE = 1 / 3;

/** Fits noisy targets, with the first of row `probe` nudged. */
function fitProbed(harness: Harness, probe?: number) {
  const { fit, outputs } = harness.observe(({ task, y }) => {
    // The harness draws its rows with seeds 1 and 2, and the noise must not follow them.
    const random = createRandom(3);
    if (task === "regression") y.data.set(y.data.map((value) => value + NOISE * random.normal()));
    if (probe !== undefined) rowOf(y, probe)[0] += NUDGE;
  });
  const { rows = range(outputs.rows), outputs: heldOut = outputs } = fit.heldOut ?? {};
  const undo = (value: number) => undoTransforms(fit.targetTransforms ?? [], 0, value);
  return {
    rows,
    seen: (row: number) => undo(rowOf(outputs, row)[0]),
    unseen: (row: number) => undo(rowOf(heldOut, rows.indexOf(row))[0]),
  };
}

export function ensureRowsUnseen(harness: Harness): void {
  const before = fitProbed(harness);
  const { rows } = before;
  const fault = "heldOut.outputs come from a fit that saw those rows";
  // A classifier that rounds its targets to labels does not feel a nudge.
  const differs = rows.some((row) => before.unseen(row) !== before.seen(row));
  ensure(differs || rows.length === 0, `${fault}: they equal its own outputs.`);

  const probes = new Set(range(PROBES).map((i) => rows[Math.floor((i * rows.length) / PROBES)]));
  const leaks = [...probes].filter((row) => {
    const after = fitProbed(harness, row);
    const moved = after.unseen(row) - before.unseen(row);
    return moved / (after.seen(row) - before.seen(row)) > MOST_FOLLOWED_SHARE;
  });
  ensure(
    leaks.length / probes.size <= MOST_LEAKS / PROBES,
    `${fault}: in ${leaks.length} of ${probes.size} rows tried, the output followed a change to the row's own target.`,
  );
}

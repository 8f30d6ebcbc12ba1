// The kinds of data that every trainer must fit.
import { extent } from "../base/statistics.js";
import { ensure, ensureClose, type Checks } from "./checks.js";
import { Harness, surface, type HarnessData } from "./harness.js";

function pick({ x, y }: HarnessData, rows: readonly number[]): HarnessData {
  return { x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) as HarnessData["y"] };
}

function fitsFew(harness: Harness, rows: readonly number[]): void {
  const data = pick(harness.data, rows);
  const { data: outputs } = harness.fit(data).outputs([...data.x, ...harness.unseen.x]);
  const reach = Math.max(...extent(outputs).map(Math.abs));
  ensure(reach < 100, `Targets near 1 give predictions as large as ${reach}.`);
}

export const dataChecks: Checks<Harness> = {
  "sound-fit": (harness) => harness.ensureSound(harness.model),

  "shifted-and-rescaled"(harness) {
    for (const [shift, factor] of [
      [1e7, 1e4],
      [0, 1e-6],
    ]) {
      const move = (value: number) => shift + factor * value;
      harness.ensureSoundWith(({ x, y }) => ({
        x: x.map((row) => row.map(move)),
        y: harness.task === "regression" ? (y as number[]).map(move) : y,
      }));
    }
  },

  "repeated-rows"(harness) {
    const rows = harness.data.x.flatMap((_, row) => (row % 3 === 0 ? [row, row, row] : [row]));
    const { x, y } = pick(harness.data, rows);
    const disagreeing = y.map((value, i) =>
      typeof value === "number" && rows[i] === rows[i - 1] ? value + 0.02 : value,
    );
    harness.ensureSound(harness.fit({ x, y: disagreeing as HarnessData["y"] }));
  },

  "constant-columns": (harness) =>
    harness.ensureSoundWith(({ x, y }) => ({ x: x.map((row) => [7, ...row]), y })),

  "dependent-columns": (harness) =>
    harness.ensureSoundWith(({ x, y }) => ({ x: x.map(([a, b]) => [a, b, a - b]), y })),

  "constant-target"(harness) {
    if (harness.task !== "regression") return;
    const { data } = harness
      .fit({ ...harness.data, y: harness.data.x.map(() => 5) })
      .outputs([[0, 0]]);
    ensureClose(data, [5], 0.5, "It misses a constant target");
  },

  "one-row": (harness) => fitsFew(harness, [0]),
  "two-rows": (harness) => fitsFew(harness, [0, 1]),
  "five-rows": (harness) => fitsFew(harness, [0, 1, 2, 3, 4]),

  "several-outputs"(harness) {
    if (harness.task !== "regression") return;
    harness.ensureSoundWith(({ x }) => ({ x, y: x.map((row) => [surface(row), 1e3 * row[1]]) }));
  },

  classes({ trainer, options }) {
    if (trainer.task === "regression") return;
    const harness = new Harness(trainer, options, "classification");
    harness.ensureSound(harness.model);
  },

  // Every row gets two all but weightless twins, whose targets belong to other rows.
  weights(harness) {
    const { x, y } = harness.data;
    const rows = x.flatMap((_, row) => [row, row, row]);
    const isTrue = (i: number) => i % 3 === 1;
    const targets = rows.map((row, i) => y[isTrue(i) ? row : (row + 1) % x.length]);
    const weights = rows.map((_, i) => (isTrue(i) ? 1 : 1e-4));
    const twinned = { x: rows.map((row) => x[row]), y: targets as HarnessData["y"], weights };
    harness.ensureSound(harness.fit(twinned));
  },
};

// The kinds of data that every trainer must fit.
import { extent } from "../base/statistics.js";
import { ensure, ensureClose, type Checks } from "./checks.js";
import { surface, Trial, type TrialData } from "./trial.js";

function pick({ x, y }: TrialData, rows: readonly number[]): TrialData {
  return { x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) as TrialData["y"] };
}

function fitsFew(trial: Trial, rows: readonly number[]): void {
  const data = pick(trial.data, rows);
  const { data: outputs } = trial.fit(data).outputs([...data.x, ...trial.unseen.x]);
  const reach = Math.max(...extent(outputs).map(Math.abs));
  ensure(reach < 100, `Targets near 1 give predictions as large as ${reach}.`);
}

export const dataChecks: Checks<Trial> = {
  "sound-fit": (trial) => trial.ensureSound(trial.model),

  "shifted-and-rescaled"(trial) {
    for (const [shift, factor] of [
      [1e7, 1e4],
      [0, 1e-6],
    ]) {
      const move = (value: number) => shift + factor * value;
      trial.ensureSoundWith(({ x, y }) => ({
        x: x.map((row) => row.map(move)),
        y: trial.task === "regression" ? (y as number[]).map(move) : y,
      }));
    }
  },

  "repeated-rows"(trial) {
    const rows = trial.data.x.flatMap((_, row) => (row % 3 === 0 ? [row, row, row] : [row]));
    const { x, y } = pick(trial.data, rows);
    const disagreeing = y.map((value, i) =>
      typeof value === "number" && rows[i] === rows[i - 1] ? value + 0.02 : value,
    );
    trial.ensureSound(trial.fit({ x, y: disagreeing as TrialData["y"] }));
  },

  "constant-columns": (trial) =>
    trial.ensureSoundWith(({ x, y }) => ({ x: x.map((row) => [7, ...row]), y })),

  "dependent-columns": (trial) =>
    trial.ensureSoundWith(({ x, y }) => ({ x: x.map(([a, b]) => [a, b, a - b]), y })),

  "constant-target"(trial) {
    if (trial.task !== "regression") return;
    const { data } = trial.fit({ ...trial.data, y: trial.data.x.map(() => 5) }).outputs([[0, 0]]);
    ensureClose(data, [5], 0.5, "It misses a constant target");
  },

  "one-row": (trial) => fitsFew(trial, [0]),
  "two-rows": (trial) => fitsFew(trial, [0, 1]),
  "five-rows": (trial) => fitsFew(trial, [0, 1, 2, 3, 4]),

  "several-outputs"(trial) {
    if (trial.task !== "regression") return;
    trial.ensureSoundWith(({ x }) => ({ x, y: x.map((row) => [surface(row), 1e3 * row[1]]) }));
  },

  classes({ trainer, options }) {
    if (trainer.task === "regression") return;
    const trial = new Trial(trainer, options, "classification");
    trial.ensureSound(trial.model);
  },

  // Every row gets two all but weightless twins, whose targets belong to other rows.
  weights(trial) {
    const { x, y } = trial.data;
    const rows = x.flatMap((_, row) => [row, row, row]);
    const isTrue = (i: number) => i % 3 === 1;
    const targets = rows.map((row, i) => y[isTrue(i) ? row : (row + 1) % x.length]);
    const weights = rows.map((_, i) => (isTrue(i) ? 1 : 1e-4));
    const twinned = { x: rows.map((row) => x[row]), y: targets as TrialData["y"], weights };
    trial.ensureSound(trial.fit(twinned));
  },
};

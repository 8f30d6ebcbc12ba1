// The classical problems, as medians over seeds, beside results from numpy prototypes and Platt's table.
import { evaluate, train, type RegressionMetrics } from "@rbf/core";
import { median, moments } from "@rbf/core/fitting";
import { hermite, mackeyGlass } from "@rbf/datasets";
import { registry } from "./registry.js";
import type { Settings } from "./settings.js";
import { printHeader, printRow, rounded, verdict } from "./table.js";

interface Data {
  readonly x: number[][];
  readonly y: ArrayLike<number>;
}

interface Problem {
  readonly name: string;
  readonly seeds: number;
  /** The error is the test RMSE over `spread`. */
  draw(seed: number): { training: Data; test: Data; spread: number };
}

const grid = Array.from({ length: 401 }, (_, i) => -4 + i / 50);
const curve = {
  x: grid.map((x) => [x]),
  y: grid.map((x) => 1.1 * (1 - x + 2 * x * x) * Math.exp((-x * x) / 2)),
};
const noisyHermite: Problem = {
  name: "Hermite",
  seeds: 30,
  draw: (seed) => ({
    training: hermite({ samples: 100, noise: 0.1, seed }),
    test: curve,
    spread: 1,
  }),
};

function series(samples: number, ahead: number): Problem {
  return {
    name: `Mackey-Glass, ${ahead} ahead, ${samples} samples`,
    seeds: 20,
    draw(seed) {
      // The test rows start after the last training target.
      const { x, y } = mackeyGlass({ samples: samples + ahead + 500, ahead, seed });
      const test = { x: x.slice(-500), y: y.slice(-500) };
      return {
        training: { x: x.slice(0, samples), y: y.slice(0, samples) },
        test,
        spread: moments(test.y).deviation,
      };
    },
  };
}

const inOrder = { passes: 1, shuffle: false, scale: "none", maxDistance: 0.7, minDistance: 0.07 };
const kalman = { ...inOrder, update: "kalman", errorThreshold: 0.05, decay: 0.999 };
const platt = { ...inOrder, update: "gradient", errorThreshold: 0.02, decay: 0.1 ** (1 / 5000) };

const rows: [
  Problem,
  trainer: string,
  options: object,
  target: { error: number; units?: number },
  reference: string,
][] = [
  [noisyHermite, "kmeans", { units: 10 }, { error: 0.045 }, "0.039"],
  [noisyHermite, "regularized", {}, { error: 0.045 }, "0.039"],
  [noisyHermite, "gradient", { units: 10 }, { error: 0.045 }, "0.042"],
  [noisyHermite, "ols", {}, { error: 0.04, units: 7 }, "0.036, 5 units"],
  [noisyHermite, "mran", {}, { error: 0.055, units: 9 }, "0.047, 7 units"],
  [noisyHermite, "residual", {}, { error: 0.033, units: 3 }, "0.037, 2 units"],
  [noisyHermite, "residual", { degree: -1 }, { error: 0.033, units: 3 }, "0.029, 2 units"],
  [series(500, 85), "ols", {}, { error: 0.045 }, "0.039, 248 units"],
  [series(500, 85), "ols", { series: true }, { error: 0.045 }, "0.039, 248 units"],
  [series(500, 85), "residual", { units: 30 }, { error: 0.065, units: 30 }, "0.065, 30 units"],
  [series(5000, 85), "ran", kalman, { error: 0.07, units: 130 }, "0.065, 120 units"],
  // The target is "about 150" units, taken as within a tenth.
  [series(30_000, 50), "ran", platt, { error: 0.06, units: 165 }, "0.054, 143 units (Platt)"],
];

export function runReference({ wants }: Settings): void {
  printHeader("Problem", "Trainer", "Error", "Units", "Target", "Reference");
  for (const [problem, trainer, options, target, reference] of rows) {
    if (!wants(`${problem.name} ${trainer}`)) continue;
    const runs = Array.from({ length: problem.seeds }, (_, i) => {
      const { training, test, spread } = problem.draw(i + 1);
      const model = train(registry.trainer(trainer), training, { ...options, seed: i + 1 });
      return {
        error: (evaluate(model, test) as RegressionMetrics).rmse / spread,
        units: model.report.units,
      };
    });
    const [error, units] = [
      median(runs.map((run) => run.error)),
      median(runs.map((run) => run.units)),
    ];
    const wanted = target.units ? `${target.error}, ${target.units} units` : String(target.error);
    // A lone option tells two rows of one trainer apart; the manual gives longer lists.
    const given = Object.entries(options).map(([name, value]) => `\`${name}: ${value}\``);
    printRow(
      problem.name,
      [`\`${trainer}\``, ...(given.length === 1 ? given : [])].join(", "),
      rounded(error),
      units,
      verdict(wanted, error <= target.error && units <= (target.units ?? Infinity)),
      reference,
    );
  }
}

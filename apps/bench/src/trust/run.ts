// Whether the stated error and the 90% intervals hold on fresh rows.
import { errorOf, evaluate, train, type Model } from "@rbf/core";
import { extent, median, moments } from "@rbf/core/fitting";
import { registry } from "../registry.js";
import type { Settings } from "../settings.js";
import { printHeader, printRow, rounded, verdict } from "../table.js";
import { DESIGNS, drawDesign, type Drawn } from "./designs.js";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** Whether each row's target lies within its interval. */
function covered(model: Model<"number">, { x, y }: Drawn["test"]): number[] {
  const { lower, upper } = model.predictInterval(x);
  return y.map((value, i) => Number(value >= lower[i] && value <= upper[i]));
}

function measure(trainer: string, { training, test, beside }: Drawn) {
  const model = train(registry.trainer(trainer), training, { uncertainty: true });
  const gaps = test.x.map((point) =>
    Math.min(...training.x.map((row) => Math.hypot(...row.map((value, j) => value - point[j])))),
  );
  const [inside, middle] = [covered(model, test), median(gaps)];
  const half = (isFar: boolean) => inside.filter((_, i) => gaps[i] > middle === isFar);
  const error = errorOf(evaluate(model, test));
  return {
    ratio: error / errorOf(model.report.heldOut!.metrics),
    error: error / moments(test.y).deviation,
    near: moments(half(false)).mean,
    far: moments(half(true)).mean,
    beside: beside ? moments(covered(model, beside)).mean : NaN,
  };
}

export function runDesigns({ wants, trainer, seeds }: Settings): void {
  printHeader(
    "Design",
    "True over stated error",
    "Its range",
    "Coverage beside a row",
    "Near",
    "Far",
    "Error over spread",
  );
  for (const name of DESIGNS.filter(wants)) {
    const runs = seeds.map((seed) => measure(trainer, drawDesign(name, seed)));
    const all = (key: keyof (typeof runs)[number]) => runs.map((run) => run[key]);
    const [ratio, limit] = [median(all("ratio")), /even|borehole|wing/.test(name) ? 1.25 : 1.5];
    const coverage = (key: "beside" | "near" | "far") => {
      const share = all(key).reduce((total, each) => total + each) / runs.length;
      return Number.isNaN(share) ? "" : verdict(percent(share), share >= 0.85 && share <= 0.95);
    };
    printRow(
      name,
      verdict(rounded(ratio), Math.abs(Math.log(ratio)) <= Math.log(limit)),
      extent(all("ratio"))
        .map((end) => rounded(end, 2))
        .join(" to "),
      ...(["beside", "near", "far"] as const).map(coverage),
      rounded(Math.exp(moments(all("error").map(Math.log)).mean)),
    );
  }
}

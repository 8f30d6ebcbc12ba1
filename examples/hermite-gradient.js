// The classical Hermite experiment: 10 Gaussian units and no bias, trained by batch gradient descent.
import { createRandom, train } from "@rbf/core";
import { gradient } from "@rbf/train-gradient";

const hermite = (x) => 1.1 * (1 - x + 2 * x * x) * Math.exp((-x * x) / 2);

const random = createRandom(1);
const noise = () => Math.min(Math.max(0.1 * random.normal(), -0.3), 0.3);
const x = Array.from({ length: 100 }, () => random.uniform(-4, 4));
const y = x.map((value) => hermite(value) + noise());

const model = train(
  gradient,
  { x, y },
  {
    units: 10,
    degree: -1,
    method: "batch",
    steps: "sigma",
    learningRate: 0.001,
    weightRange: [-0.1, 0.1],
    centerRange: [-4, 4],
    // A unit's width is √2 times its sigma.
    widthRange: [0.1 * Math.SQRT2, 0.3 * Math.SQRT2],
    targetError: 0.9,
    epochs: 5000,
    seed: 2,
  },
);

console.log("Stopped after", model.report.details.epochs, "epochs:", model.report.stopReason);
console.log(" x      fit     true");
for (let at = -4; at <= 4; at++) {
  const values = [model.predictOne([at]), hermite(at)].map((value) => value.toFixed(4).padStart(9));
  console.log(String(at).padStart(2) + values.join(""));
}

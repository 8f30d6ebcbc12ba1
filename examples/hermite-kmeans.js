// The classical exercise: ten Gaussian units learn the Hermite curve from 100 noisy samples.
// k-means starts from every tenth sample, and the pseudo-inverse gives the weights.
// Usage: node hermite-kmeans.js [seed]. With no bias and no smoothing, the ends vary with the seed.
import { createRandom, train } from "@rbf/core";
import { kmeans } from "@rbf/train-kmeans";

const hermite = (x) => 1.1 * (1 - x + 2 * x ** 2) * Math.exp(-(x ** 2) / 2);

const random = createRandom(Number(process.argv[2] ?? 2));
function noise() {
  const draw = 0.1 * random.normal();
  return Math.abs(draw) <= 0.3 ? draw : noise();
}
const x = Array.from({ length: 100 }, () => random.uniform(-4, 4));
const y = x.map((value) => hermite(value) + noise());

const model = train(
  kmeans,
  { x, y },
  {
    centers: Array.from({ length: 10 }, (_, i) => x[10 * i + 3]),
    rounds: 1000,
    // Each sigma is the distance to the nearest other center, and a width is √2 sigma.
    overlap: Math.SQRT2,
    smoothing: 0,
    degree: -1,
  },
);

console.log("  x     true   fitted");
for (let at = -4; at <= 4; at++) {
  const values = [hermite(at), model.predictOne([at])].map((value) => value.toFixed(4).padStart(9));
  console.log(String(at).padStart(3) + values.join(""));
}

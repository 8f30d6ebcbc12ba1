import { createRandom, describeUnits, type Matrix, type Model } from "@rbf/core";
import { createMatrix } from "@rbf/core/fitting";

/**
 * Rows within the training ranges: at units' centers, where the model is not flat, on the way from
 * one center to another, anywhere, and at the ends of the ranges.
 */
export function probeRows(model: Model, count: number, seed: number): Matrix {
  const { columns, ranges } = model.definition;
  const random = createRandom(seed);
  const units = describeUnits(model);
  const anywhere = () => ranges.map(([low, high]) => random.uniform(low, high));
  const center = () => units[random.integer(units.length)]?.center ?? anywhere();
  const between = () => {
    // Cubed, to reach the gaps among centers that crowd together.
    const [from, to, share] = [center(), center(), random.uniform() ** 3];
    return from.map((value, j) => value + share * (to[j] - value));
  };
  const onEdge = () => {
    const j = random.integer(ranges.length);
    return anywhere().with(j, ranges[j][random.integer(2)]);
  };
  const draws = [center, between, anywhere, between, anywhere, onEdge];
  const probes = createMatrix(count, columns.length);
  for (let i = 0; i < count; i++) {
    draws[i % draws.length]().forEach((drawn, j) => {
      const value = Math.min(Math.max(drawn, ranges[j][0]), ranges[j][1]);
      probes.data[i * columns.length + j] =
        columns[j].type === "category" ? Math.round(value) : value;
    });
  }
  return probes;
}

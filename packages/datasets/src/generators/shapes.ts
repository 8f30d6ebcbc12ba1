import { createRandom, type Random } from "@rbf/core";
import * as z from "zod";
import { commonOptions, defineGenerator } from "./generator.js";

const { cos, sin, PI } = Math;

/** Labeled points in the plane, with noise on their positions. The classes take turns. */
function labeledShape({
  samples,
  noise,
  point,
  ...rest
}: {
  name: string;
  description: string;
  samples: number;
  noise: number;
  point: (index: number, random: Random) => [x: number, y: number, label: string];
}) {
  return defineGenerator({
    ...rest,
    options: z.strictObject(commonOptions(samples, noise, "each coordinate")),
    inputs: () => ["x", "y"],
    target: "class",
    generate(options) {
      const random = createRandom(options.seed);
      const points = Array.from({ length: options.samples }, (_, index) => point(index, random));
      const jitter = (value: number) => value + options.noise * random.normal();
      return {
        x: points.map(([x, y]) => [jitter(x), jitter(y)]),
        y: points.map(([, , label]) => label),
      };
    },
  });
}

const xorCorners = labeledShape({
  name: "xor",
  description: "Exclusive or: a cloud at each corner of the unit square",
  samples: 200,
  noise: 0.15,
  point(index) {
    const [x, y] = [(index >> 1) & 1, index & 1];
    return [x, y, x === y ? "same" : "different"];
  },
});

const twoMoons = labeledShape({
  name: "moons",
  description: "Two interleaved half circles",
  samples: 200,
  noise: 0.1,
  point(index, random) {
    const angle = random.uniform(0, PI);
    return index % 2 === 0
      ? [cos(angle), sin(angle), "upper"]
      : [1 - cos(angle), 0.5 - sin(angle), "lower"];
  },
});

const twoSpirals = labeledShape({
  name: "spirals",
  description: "Two spirals that wind twice around each other",
  samples: 400,
  noise: 0.02,
  point(index, random) {
    // The square root spreads the points evenly along the arm.
    const radius = Math.sqrt(random.uniform(0.01, 1));
    const angle = 4 * PI * radius + PI * (index % 2);
    return [radius * cos(angle), radius * sin(angle), index % 2 === 0 ? "first" : "second"];
  },
});

/** Exclusive or. With 4 samples and no noise, its truth table. */
export const xor = xorCorners.sample;
/** Two interleaved half circles. */
export const moons = twoMoons.sample;
/** Two spirals that wind twice around each other. */
export const spirals = twoSpirals.sample;

export const shapes = [xorCorners, twoMoons, twoSpirals];

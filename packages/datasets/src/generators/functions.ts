import { createRandom } from "@rbf/core";
import * as z from "zod";
import { commonOptions, defineGenerator } from "./generator.js";

const { exp, sin, PI } = Math;

/** A function sampled at uniform random points of a cube, with noise on its values. */
function sampledFunction({
  inputs,
  domain: [low, high],
  samples,
  noise,
  ...rest
}: {
  name: string;
  description: string;
  inputs: string[];
  target: string;
  domain: [number, number];
  samples: number;
  noise: number;
  truth: (row: ArrayLike<number>) => number;
}) {
  return defineGenerator({
    ...rest,
    options: z.strictObject(commonOptions(samples, noise, "the target")),
    inputs: () => inputs,
    generate(options) {
      const random = createRandom(options.seed);
      const x = Array.from({ length: options.samples }, () =>
        inputs.map(() => random.uniform(low, high)),
      );
      return { x, y: x.map((row) => rest.truth(row) + options.noise * random.normal()) };
    },
  });
}

const hermiteCurve = sampledFunction({
  name: "hermite",
  description: "MacKay's Hermite curve, 1.1(1 - x + 2x²)exp(-x²/2), on [-4, 4]",
  inputs: ["x"],
  target: "y",
  domain: [-4, 4],
  samples: 100,
  noise: 0.1,
  truth: ({ 0: x }) => 1.1 * (1 - x + 2 * x * x) * exp((-x * x) / 2),
});

const sincCurve = sampledFunction({
  name: "sinc",
  description: "sin(x)/x on [-10, 10]",
  inputs: ["x"],
  target: "y",
  domain: [-10, 10],
  samples: 100,
  noise: 0.05,
  truth: ({ 0: x }) => (x === 0 ? 1 : sin(x) / x),
});

const frankeSurface = sampledFunction({
  name: "franke",
  description: "Franke's surface, two hills and a dip on the unit square",
  inputs: ["x", "y"],
  target: "z",
  domain: [0, 1],
  samples: 200,
  noise: 0,
  truth: ({ 0: x, 1: y }) =>
    0.75 * exp(-((9 * x - 2) ** 2 + (9 * y - 2) ** 2) / 4) +
    0.75 * exp(-((9 * x + 1) ** 2) / 49 - (9 * y + 1) / 10) +
    0.5 * exp(-((9 * x - 7) ** 2 + (9 * y - 3) ** 2) / 4) -
    0.2 * exp(-((9 * x - 4) ** 2) - (9 * y - 7) ** 2),
});

const peaksSurface = sampledFunction({
  name: "peaks",
  description: "The peaks surface, with three peaks and three pits on [-3, 3]²",
  inputs: ["x", "y"],
  target: "z",
  domain: [-3, 3],
  samples: 300,
  noise: 0,
  truth: ({ 0: x, 1: y }) =>
    3 * (1 - x) ** 2 * exp(-(x ** 2) - (y + 1) ** 2) -
    10 * (x / 5 - x ** 3 - y ** 5) * exp(-(x ** 2) - y ** 2) -
    exp(-((x + 1) ** 2) - y ** 2) / 3,
});

const friedmanFunction = sampledFunction({
  name: "friedman1",
  description: "Friedman's first function: ten inputs on [0, 1], of which five matter",
  inputs: Array.from({ length: 10 }, (_, j) => `x${j + 1}`),
  target: "y",
  domain: [0, 1],
  samples: 500,
  noise: 1,
  truth: (x) => 10 * sin(PI * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4],
});

/** Noisy samples of 1.1(1 - x + 2x²)exp(-x²/2) on [-4, 4]. */
export const hermite = hermiteCurve.sample;
/** Noisy samples of sin(x)/x on [-10, 10]. */
export const sinc = sincCurve.sample;
/** Samples of Franke's surface on the unit square. */
export const franke = frankeSurface.sample;
/** Samples of the peaks surface on [-3, 3]². */
export const peaks = peaksSurface.sample;
/** Noisy samples of Friedman's first function, which ignores five of its ten inputs. */
export const friedman1 = friedmanFunction.sample;

export const functions = [hermiteCurve, sincCurve, frankeSurface, peaksSurface, friedmanFunction];

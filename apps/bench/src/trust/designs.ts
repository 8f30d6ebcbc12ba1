// Ways in which people's rows come about, each with fresh rows from where they would then predict.
import { createRandom, type Random } from "@rbf/core";

interface Rows {
  readonly x: number[][];
  readonly y: number[];
}

export interface Drawn {
  readonly training: Rows;
  readonly test: Rows;
  /** New observations right beside training rows, where that is a different question. */
  readonly beside?: Rows;
}

const TEST_ROWS = 600;
const WAVES = 150;

const list = <Item>(length: number, item: (i: number) => Item) =>
  Array.from({ length }, (_, i) => item(i));
const uniform = (random: Random, count: number, sides: number[]) =>
  list(count, () => sides.map((side) => random.uniform(0, side)));
const normal = (random: Random, count: number, inputs: number) =>
  list(count, () => list(inputs, () => random.normal()));
const around = (random: Random, points: number[][], copies: () => number, spread: number) =>
  points.flatMap((point) => list(copies(), () => point.map((v) => v + spread * random.normal())));

/** A random field of variance 1, as a sum of waves with the spectrum of a Matérn 3/2, 5/2 or 9/2. */
function field(random: Random, inputs: number, range: number): (point: number[]) => number {
  const degrees = [3, 5, 9][random.integer(3)];
  const stretches = list(inputs, () => range * Math.exp(0.25 * random.normal()));
  const waves = list(WAVES, () => {
    const scale = Math.sqrt(degrees) / Math.hypot(...list(degrees, () => random.normal()));
    return [...stretches.map((each) => (scale * random.normal()) / each), random.uniform(0, 7)];
  });
  const wave = (point: number[], own: number[]) =>
    Math.cos(point.reduce((phase, value, j) => phase + value * own[j], own[inputs]));
  return (point) => Math.sqrt(2 / WAVES) * waves.reduce((sum, own) => sum + wave(point, own), 0);
}

function observe(truth: (point: number[]) => number, noise: () => number) {
  return (x: number[][]): Rows => ({ x, y: x.map((point) => truth(point) + noise()) });
}

/** A survey of a box with these sides, to be mapped all over. */
function survey(random: Random, points: number[][], sides: number[], range: number): Drawn {
  const deviation = 0.02 * 10 ** random.uniform();
  const at = observe(field(random, sides.length, range), () => deviation * random.normal());
  const some = Array.from(random.sample(points.length, 200), (row) => points[row]);
  const beside = at(around(random, some, () => 1, 0.005 * range));
  return { training: at(points), test: at(uniform(random, TEST_ROWS, sides)), beside };
}

/** Harper and Gupta's flow through a borehole, on the unit cube. */
function borehole(unit: number[]): number {
  const lows = [0.05, 100, 63070, 990, 63.1, 700, 1120, 9855];
  const highs = [0.15, 50000, 115600, 1110, 116, 820, 1680, 12045];
  const [rw, r, tu, hu, tl, hl, l, kw] = unit.map((v, j) => lows[j] + v * (highs[j] - lows[j]));
  const log = Math.log(r / rw);
  return (
    (2 * Math.PI * tu * (hu - hl)) / (log * (1 + (2 * l * tu) / (log * rw ** 2 * kw) + tu / tl))
  );
}

/** Forrester, Sóbester and Keane's weight of a light aircraft's wing, on the unit cube. */
function wingWeight(unit: number[]): number {
  const lows = [150, 220, 6, -10, 16, 0.5, 0.08, 2.5, 1700, 0.025];
  const highs = [200, 300, 10, 10, 45, 1, 0.18, 6, 2500, 0.08];
  const [s, fuel, a, sweep, q, taper, t, n, gross, paint] = unit.map(
    (v, j) => lows[j] + v * (highs[j] - lows[j]),
  );
  const cos = Math.cos((sweep * Math.PI) / 180);
  const shape = (a / cos ** 2) ** 0.6 * taper ** 0.04 * ((100 * t) / cos) ** -0.3;
  return 0.036 * s ** 0.758 * fuel ** 0.0035 * q ** 0.006 * shape * (n * gross) ** 0.49 + s * paint;
}

function runsOf(random: Random, truth: (point: number[]) => number, inputs: number): Drawn {
  const [at, cube] = [observe(truth, () => 0), list(inputs, () => 1)];
  const training = at(uniform(random, 30 + random.integer(51), cube));
  return { training, test: at(uniform(random, TEST_ROWS, cube)) };
}

const designs: Record<string, (random: Random) => Drawn> = {
  even(random) {
    const sides = list(2 + random.integer(4), () => 1);
    const points = uniform(random, 150 + random.integer(250), sides);
    return { ...survey(random, points, sides, 0.12 * sides.length), beside: undefined };
  },

  clustered(random) {
    const middles = uniform(random, 25 + random.integer(25), [1, 1]);
    const points = around(
      random,
      middles,
      () => 3 + random.integer(12),
      random.uniform(0.005, 0.02),
    );
    return survey(random, points, [1, 1], 0.15);
  },

  lined(random) {
    const [lines, steps, turn] = [
      6 + random.integer(6),
      40 + random.integer(30),
      random.uniform(0, 3),
    ];
    const points = list(lines * steps, (i) => [
      Math.floor(i / steps) / (lines - 1) + 0.002 * random.normal(),
      (i % steps) / (steps - 1),
    ]);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const turned = ({ x, y }: Rows) => ({
      x: x.map(([a, b]) => [a * cos - b * sin, a * sin + b * cos]),
      y,
    });
    const { training, test, beside } = survey(random, points, [1, 1], 1.5 / lines);
    return { training: turned(training), test: turned(test), beside: turned(beside!) };
  },

  drilled(random) {
    const depth = random.uniform(0.25, 0.8);
    const points = uniform(random, 18 + random.integer(12), [1, 1]).flatMap(([east, north]) => {
      const [dipEast, dipNorth] = list(2, () => 0.15 * random.normal());
      return list(25, (i) => (depth * i) / 24).map((z) => [
        east + dipEast * z,
        north + dipNorth * z,
        z,
      ]);
    });
    return survey(random, points, [1, 1, depth], 0.25);
  },

  grouped(random) {
    const [inputs, share] = [4 + random.integer(5), random.uniform()];
    const truth = field(random, inputs, 3);
    const visits = (subjects: number, count: () => number): Rows => {
      const rows = normal(random, subjects, inputs).flatMap((subject) => {
        const own = (1 - share) * random.normal();
        const at = observe(
          (point) => share * truth(point) + own,
          () => 0.15 * random.normal(),
        );
        return at(around(random, [subject], count, 0.1));
      });
      return { x: rows.flatMap(({ x }) => x), y: rows.flatMap(({ y }) => y) };
    };
    return { training: visits(50, () => 3 + random.integer(10)), test: visits(TEST_ROWS, () => 1) };
  },

  twinned(random) {
    const sides = list(2 + random.integer(4), () => 1);
    const { training, test } = survey(
      random,
      uniform(random, 150, sides),
      sides,
      0.12 * sides.length,
    );
    const rows = training.x.flatMap((_, row) => list(1 + random.integer(3), () => row));
    const x = around(
      random,
      rows.map((row) => training.x[row]),
      () => 1,
      10 ** random.uniform(-7, -3),
    );
    return { training: { x, y: rows.map((row) => training.y[row]) }, test };
  },

  wide(random) {
    const [inputs, strength] = [30 + random.integer(90), random.integer(3)];
    const truth = field(random, 3, 2);
    const at = observe(
      (point) => strength * truth(point.slice(0, 3)),
      () => random.normal(),
    );
    const training = at(normal(random, 40 + random.integer(60), inputs));
    return { training, test: at(normal(random, TEST_ROWS, inputs)) };
  },

  "heavy-tailed"(random) {
    const inputs = 2 + random.integer(3);
    const truth = field(random, inputs, 1.5);
    // Student's t with three degrees of freedom.
    const noise = () => (0.3 * random.normal()) / Math.hypot(...normal(random, 1, 3)[0]);
    const at = observe((point) => truth(point.map(Math.log)), noise);
    const skewed = (count: number) =>
      normal(random, count, inputs).map((point) => point.map(Math.exp));
    return { training: at(skewed(300)), test: at(skewed(TEST_ROWS)) };
  },

  "small noiseless"(random) {
    const inputs = 2 + random.integer(5);
    return runsOf(random, field(random, inputs, 0.4 * inputs), inputs);
  },
  borehole: (random) => runsOf(random, borehole, 8),
  "wing weight": (random) => runsOf(random, wingWeight, 10),
};

export const DESIGNS = Object.keys(designs);

export function drawDesign(name: string, seed: number): Drawn {
  return designs[name](createRandom(1000 * DESIGNS.indexOf(name) + seed));
}

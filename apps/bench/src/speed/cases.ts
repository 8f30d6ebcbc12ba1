import { counted } from "@rbf/core/internal";

/** A method of methods.ts or of peers/methods.py, with its options. */
export interface Side {
  readonly method: string;
  readonly options: Readonly<Record<string, unknown>>;
}

interface Peer extends Side {
  readonly name: string;
  readonly inNode?: boolean;
}

export interface Case {
  readonly name: string;
  readonly rows: number;
  readonly inputs: number;
  readonly noise?: number;
  readonly queries?: number;
  readonly timed: "fit" | "predict" | "both";
  /** Times are shown divided by this. */
  readonly per?: number;
  /** The ratio to reach, if not 2. */
  readonly target?: number;
  readonly ours: Side;
  readonly peers: readonly Peer[];
}

export interface Job extends Side, Pick<Case, "inputs" | "timed"> {
  readonly folder: string;
}

export interface Measurement {
  readonly seconds: number;
  readonly error: number;
  readonly bytes: number;
}

type Options = Side["options"];

export const ours = (trainer: string, options: Options = {}, method = "ours"): Side => ({
  method,
  options: { trainer, ...options },
});
const peer = (name: string, method: string, options: Options = {}): Peer => ({
  name,
  method,
  options,
});
const scipy = (options?: Options) => peer("SciPy", "interpolator", options);
const kernelRidge = (options: Options) => peer("KernelRidge", "kernel_ridge", options);
const npmRbf = (options: Options) => ({ ...peer("npm rbf", "npmRbf", options), inNode: true });
const size = (rows: number, inputs: number) => `${counted(rows, "×", "×")} ${inputs}`;

export function gaussianPrediction(
  inputs: number,
  target: number,
  rows = 1000,
  queries = 50_000,
): Case {
  const given = { width: Math.sqrt(inputs) / 2, smoothing: 1e-3 };
  return {
    name: `Gaussian prediction, ${counted(rows, "unit")}, ${size(queries, inputs)}`,
    rows,
    inputs,
    queries,
    target,
    timed: "predict",
    ours: ours("regularized", { ...given, degree: -1 }),
    peers: [
      kernelRidge(given),
      scipy({
        kernel: "gaussian",
        epsilon: 1 / given.width,
        smoothing: given.smoothing,
        degree: -1,
      }),
    ],
  };
}

export function thinPlateFit(rows: number, inputs: number, target?: number): Case {
  return {
    name: `Thin-plate fit, ${size(rows, inputs)}`,
    rows,
    inputs,
    target,
    timed: "fit",
    ours: ours("exact"),
    peers: [scipy()],
  };
}

export function ridgeFit(rows: number, inputs: number, target?: number): Case {
  const given = { width: Math.sqrt(inputs) / 2, smoothing: 0.01 };
  return {
    name: `Gaussian ridge fit, ${size(rows, inputs)}`,
    rows,
    inputs,
    target,
    noise: 0.05,
    timed: "fit",
    ours: ours("regularized", { ...given, degree: -1 }),
    peers: [kernelRidge(given)],
  };
}

const centerPeers = {
  kmeans: ["KMeans + Ridge", "kmeans_ridge"],
  sampled: ["Ridge", "sampled_ridge"],
  sofm: ["numpy + Ridge", "sofm_ridge"],
} as const;

export function centersFit(
  trainer: keyof typeof centerPeers,
  rows: number,
  inputs: number,
  units: number,
): Case {
  const given = { units, width: Math.sqrt(inputs) / 2, smoothing: 1e-3 };
  const [name, method] = centerPeers[trainer];
  return {
    name: `\`${trainer}\`, ${size(rows, inputs)}, ${units} units`,
    rows,
    inputs,
    noise: 0.05,
    timed: "fit",
    ours: ours(trainer, given),
    peers: [peer(name, method, given)],
  };
}

export function olsFit(rows: number, inputs: number, units: number): Case {
  const given = { units, width: Math.sqrt(inputs) / 4 };
  return {
    name: `\`ols\`, ${size(rows, inputs)}, ${units} units`,
    rows,
    inputs,
    noise: 0.05,
    timed: "fit",
    ours: ours("ols", { ...given, stop: "units", smoothing: 0 }),
    peers: [peer("OrthogonalMatchingPursuit", "matching_pursuit", given)],
  };
}

function gradientEpoch(rows: number, inputs: number, units: number): Case {
  const [given, rate] = [
    { units, width: Math.sqrt(inputs) / 4, epochs: 30 },
    1 / (rows * units) ** 0.85,
  ];
  return {
    name: `\`gradient\` epoch, ${size(rows, inputs)}, ${units} units`,
    rows,
    inputs,
    per: given.epochs,
    timed: "fit",
    ours: ours(
      "gradient",
      { ...given, method: "batch", steps: "width", learningRate: rate, degree: -1, validation: 0 },
      "oursFromFirstRows",
    ),
    peers: [peer("numpy", "batch_descent", { ...given, rate })],
  };
}

function kalmanUpdate(trainer: string, inputs: number, units: number, symmetric = false): Case {
  const [rows, first, distance] = [10_000, 1, 0.05];
  const growth = {
    errorThreshold: 0,
    minDistance: distance,
    maxDistance: first,
    decay: distance / first,
    ...(trainer === "mran" && { rmsThreshold: 0, pruneWindow: rows }),
  };
  const filter = { update: "kalman", measurementNoise: 1, processNoise: 2e-4 };
  return {
    name: `\`${trainer}\` update, ${units} units, ${counted(inputs, "input")}`,
    rows,
    inputs,
    noise: 0.05,
    per: rows,
    timed: "fit",
    ours: ours(trainer, { units, ...growth, ...filter, passes: 1, shuffle: false, scale: "none" }),
    peers: [
      peer(symmetric ? "numpy, symmetric BLAS" : "numpy", "kalman_network", {
        units,
        first,
        distance,
        symmetric,
      }),
    ],
  };
}

export function patchesJob(rows: number, inputs: number, target?: number): Case {
  return {
    name: `\`patches\`, fit and predict ${size(rows, inputs)}`,
    rows,
    inputs,
    target,
    queries: rows,
    timed: "both",
    ours: ours("patches"),
    peers: [peer("SciPy, 30 neighbors", "interpolator", { neighbors: 30 })],
  };
}

export const smallAuto: Case = {
  name: "`auto`, 300 × 4",
  rows: 300,
  inputs: 4,
  noise: 0.05,
  timed: "fit",
  ours: ours("auto"),
  peers: [peer("GaussianProcessRegressor", "gaussian_process")],
};

const narrow = { width: 0.02, smoothing: 0.01 };
const fewUnits = { kernel: "gaussian", width: 0.2 };
const clustered = centersFit("kmeans", 10_000, 5, 100);

export const cases: readonly Case[] = [
  gaussianPrediction(2, 3),
  gaussianPrediction(8, 2.5),
  gaussianPrediction(32, 2),
  gaussianPrediction(13, 2, 137, 1001),
  {
    name: "Narrow Gaussian prediction, 5,000 units, 20,000 × 2",
    rows: 5000,
    inputs: 2,
    queries: 20_000,
    timed: "predict",
    ours: ours("regularized", { ...narrow, degree: -1 }),
    peers: [kernelRidge(narrow)],
  },
  {
    ...thinPlateFit(1000, 2, 10),
    name: "Thin-plate prediction, 1,000 units, 50,000 × 2",
    queries: 50_000,
    timed: "predict",
  },
  {
    name: "`predictOne`, 100 units, 2 inputs",
    rows: 100,
    inputs: 2,
    queries: 10_000,
    per: 10_000,
    target: 20,
    timed: "predict",
    ours: ours("exact", { ...fewUnits, degree: -1 }, "oursOneByOne"),
    peers: [npmRbf(fewUnits)],
  },
  thinPlateFit(100, 2),
  thinPlateFit(777, 3),
  thinPlateFit(2000, 2),
  thinPlateFit(5000, 2, 4),
  ridgeFit(301, 5),
  ridgeFit(2000, 8, 1),
  ridgeFit(5000, 8, 1),
  centersFit("kmeans", 1003, 3, 31),
  centersFit("kmeans", 50_000, 8, 200),
  {
    ...clustered,
    peers: [{ ...clustered.peers[0], name: "ml-kmeans", method: "mlKmeans", inNode: true }],
  },
  centersFit("sampled", 50_000, 8, 200),
  centersFit("sofm", 3001, 3, 51),
  olsFit(701, 3, 41),
  olsFit(5000, 8, 200),
  gradientEpoch(1001, 3, 21),
  gradientEpoch(50_000, 8, 200),
  kalmanUpdate("ran", 1, 11),
  kalmanUpdate("mran", 4, 50),
  kalmanUpdate("mran", 4, 50, true),
  {
    name: "`grnn`, fit and predict 10,000 × 5",
    rows: 10_000,
    inputs: 5,
    noise: 0.05,
    queries: 10_000,
    timed: "both",
    ours: ours("grnn", { width: 0.15 }),
    peers: [peer("numpy", "kernel_average", { width: 0.15 })],
  },
  smallAuto,
  patchesJob(20_001, 3),
  patchesJob(1_000_000, 2, 10),
];

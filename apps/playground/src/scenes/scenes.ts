// Each scene is only settings and words, so the user can change anything while it plays.
import type { Settings } from "../state/settings.js";

export interface Act {
  readonly title: string;
  readonly caption: string;
  readonly settings: Partial<Settings>;
}

export interface Scene {
  readonly name: string;
  readonly title: string;
  /** What its acts have in common. */
  readonly settings: Partial<Settings>;
  readonly acts: readonly Act[];
}

const STREAM = { passes: "1", shuffle: "false", errorThreshold: "0.2", processNoise: "0.002" };

/** The two units that fit the bumps, and a third. */
function withSpare(weight: number, center: number, width: number): Partial<Settings> {
  const descent = {
    method: "batch",
    steps: "width",
    learningRate: "0.005",
    epochs: "5000",
    degree: "-1",
  };
  const start = {
    centers: `[-1.5, 1.5, ${center}]`,
    widths: `1, 0.8, ${width}`,
    startWeights: `2, 1, ${weight}`,
  };
  return { options: { ...descent, ...start, uncertainty: "false" } };
}

export const scenes: readonly Scene[] = [
  {
    name: "noise",
    title: "Interpolate or smooth?",
    settings: {
      data: "bumps",
      dataOptions: { samples: "60", noise: "0.25" },
      options: { kernel: "gaussian", width: "0.4" },
    },
    acts: [
      {
        title: "Exact",
        caption:
          "With a unit on every point, the curve can pass through all of them. The training error is zero, but the curve has learned the noise: compare it with the dashed true function.",
        settings: { trainer: "exact" },
      },
      {
        title: "Regularized",
        caption:
          "The units are the same, but a penalty on large weights lets the curve miss each point a little. The training error rises, and the test error falls.",
        settings: { trainer: "regularized" },
      },
    ],
  },
  {
    name: "widths",
    title: "Too narrow, too wide",
    settings: { data: "hermite", trainer: "kmeans" },
    acts: [
      {
        title: "Narrow",
        caption:
          "Each of the ten units reaches only the points right under it. Between them nothing holds the curve up, and it falls back to the bias.",
        settings: { options: { units: "10", width: "0.15", smoothing: "0.01" } },
      },
      {
        title: "Wide",
        caption:
          "Now every unit looks much like its neighbors. Together they can bend the curve once, but cannot make a feature as small as the dip.",
        settings: { options: { units: "10", width: "8", smoothing: "0.01" } },
      },
      {
        title: "About right",
        caption:
          "With a width near the spacing of the centers, neighbors overlap and each still has a part of the curve to itself. Try other widths under Trainer.",
        settings: { options: { units: "10", width: "1.1", smoothing: "0.01" } },
      },
    ],
  },
  {
    name: "ols",
    title: "One center at a time",
    settings: { trainer: "ols", options: { width: "1" } },
    acts: [
      {
        title: "A curve",
        caption:
          "Orthogonal least squares treats every point as a possible center and takes the one that removes the most error. It stops once another would not help on left-out points. Reset and step through it.",
        settings: { data: "hermite" },
      },
      {
        title: "A surface",
        caption:
          "The same rule in two dimensions. The first centers go to the tallest peak and the deepest pit, and later ones mend what is left.",
        settings: { data: "peaks", options: { width: "0.9", units: "20" } },
      },
    ],
  },
  {
    name: "drift",
    title: "Follow a moving target",
    settings: { data: "drift" },
    acts: [
      {
        title: "MRAN",
        caption:
          "The rows arrive one by one while the curve changes under them. MRAN adds a unit where it is surprised, slides the others along, and removes those that have stopped contributing.",
        settings: {
          trainer: "mran",
          options: { ...STREAM, pruneWindow: "80", pruneThreshold: "0.05" },
        },
      },
      {
        title: "Without pruning",
        caption:
          "RAN follows the same stream but never removes a unit, so those made for the valley stay after it has gone. Compare the unit counts.",
        settings: { trainer: "ran", options: STREAM },
      },
    ],
  },
  {
    name: "fates",
    title: "Four fates of a spare unit",
    settings: { data: "bumps", trainer: "gradient" },
    acts: [
      {
        title: "Moves out",
        caption:
          "Two units fit this curve exactly, so a third can only do harm. Started at the right edge, it is pushed out of the data by gradient descent.",
        settings: withSpare(1, 4, 0.5),
      },
      {
        title: "Shrinks",
        caption:
          "A tall, narrow spare keeps its weight and loses its width, until it hides between two neighboring points.",
        settings: withSpare(1, 0, 0.1),
      },
      {
        title: "Decays",
        caption: "A low, broad spare stays about where it is, while its weight sinks to zero.",
        settings: withSpare(0.3, 0, 0.5),
      },
      {
        title: "Merges",
        caption:
          "Started beside a true unit, the spare takes on the same center and width, and the two share one weight between them.",
        settings: withSpare(0.5, -1.4, 0.9),
      },
    ],
  },
];

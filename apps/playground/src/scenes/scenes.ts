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

export const scenes: readonly Scene[] = [
  {
    name: "noise",
    title: "Interpolate or smooth?",
    settings: { data: "hermite", dataOptions: { samples: "50", noise: "0.25" } },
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
          "A penalty on large weights lets the curve miss each point a little. The training error rises, and the test error falls.",
        settings: { trainer: "regularized" },
      },
    ],
  },
];

// What the search expects of the metric and the smoothing before it sees the targets. Student's t
// keeps most parameters near 0, yet lets the data take a few far away.
import type { Task } from "@rbf/core";
import { clamp } from "@rbf/core/internal";
import type { Inputs, Parameters } from "./metric.js";

export interface StudentT {
  readonly scale: number;
  readonly degreesOfFreedom: number;
}

/** For each parameter of a part of the metric, and for the logarithm of the smoothing. */
export type Prior = Record<keyof Parameters | "smoothing", StudentT>;

const DEGREES_OF_FREEDOM = 4;
// The leave-one-out loss of classes is rough, and a looser prior would chase its bumps.
const CLASS_SCALE = 0.2;
// A dozen rows cannot tell a little noise from none, and a fit that guesses none swings with the
// noise. So the log smoothing gains a unit of freedom for so many rows, up to the most.
const [ROWS_PER_SMOOTHING_SCALE, MOST_SMOOTHING_SCALE] = [16, 5];

const studentT = (scale: number, degreesOfFreedom = DEGREES_OF_FREEDOM) => ({
  scale,
  degreesOfFreedom,
});

/**
 * Where the inputs outnumber twice the root of the rows, most are expected to be idle. The prior on
 * their widths then narrows to Cauchy's, under which singling out one of d inputs costs about ln d:
 * what the best of d useless ones gains by chance.
 */
export function priorFor(task: Task, rows: number, { names, ownerOf }: Inputs): Prior {
  const scale = task === "classification" ? CLASS_SCALE : 1;
  const room = Math.min((2 * Math.sqrt(rows)) / names.length, 1);
  return {
    width: studentT(1.5),
    stretches:
      task === "classification"
        ? studentT(scale)
        : studentT(room, Math.max(DEGREES_OF_FREEDOM * room, 1)),
    warps: studentT(1),
    mixing: studentT((0.7 * scale) / Math.sqrt(ownerOf.length)),
    smoothing: studentT(clamp(rows / ROWS_PER_SMOOTHING_SCALE, 1, MOST_SMOOTHING_SCALE)),
  };
}

/** Minus the log density, but for a constant, and its derivative. */
export function penalty({ scale, degreesOfFreedom }: StudentT, value: number) {
  const spread = degreesOfFreedom * scale ** 2;
  return {
    loss: ((degreesOfFreedom + 1) / 2) * Math.log1p(value ** 2 / spread),
    slope: ((degreesOfFreedom + 1) * value) / (spread + value ** 2),
  };
}

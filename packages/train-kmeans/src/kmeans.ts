// Moody and Darken (1989): k-means places the centers, and their spacing sets the widths.
import { defineTrainer, overlapWidths } from "@rbf/core/fitting";
import { kmeansRounds } from "@rbf/core/internal";
import * as z from "zod";
import { centersFirst } from "./centers-first.js";
import { spacingOptions } from "./options.js";
import type { Placement } from "./placement.js";

const options = spacingOptions().extend({
  rounds: z
    .int()
    .min(0)
    .optional()
    .describe(
      "The most rounds of k-means; by default it stops once a round gains little, and samples large data.",
    ),
});

const placement = ({ rounds }: z.output<typeof options>): Placement => ({
  placeCenters: ({ workspace, random }, points, units, start) =>
    kmeansRounds(workspace, points, units, random, { start, rounds }),
  baseWidths: (workspace, centers, x) => overlapWidths(workspace, centers, x, 1),
});

/** Centers by k-means, widths from their spacing, and weights by least squares. */
export const kmeans = defineTrainer({
  name: "kmeans",
  description: "Centers by k-means, widths from their spacing, and weights by least squares.",
  options,
  canHideRows: true,
  ...centersFirst(placement),
});

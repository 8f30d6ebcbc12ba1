import {
  degreeOption,
  kernelOption,
  rowsOption,
  smoothingOption,
  unitsOption,
  widthOption,
} from "@rbf/core/fitting";
import * as z from "zod";

/** The options that the three trainers share. They differ in the distance that `overlap` scales. */
export const sharedOptions = (distance: string) =>
  z.object({
    units: unitsOption(),
    overlap: z
      .number()
      .positive()
      .optional()
      .meta({
        description: `A unit's width over ${distance}; by default chosen from the data.`,
        common: true,
      }),
    smoothing: smoothingOption(
      "The ridge penalty on the weights; 0 gives the pseudo-inverse.",
    ).default("auto"),
    kernel: kernelOption().default("gaussian"),
    width: widthOption("One width for all units, in place of an overlap."),
    degree: degreeOption(
      "The degree of the polynomial tail: 0, the default, is a bias; -1 is none.",
    ),
    centers: rowsOption("Starting centers, one row each, in the units of the data."),
    solver: z
      .enum(["direct", "lms"])
      .default("direct")
      .describe("How the weights are found: by least squares, or a row at a time by the LMS rule."),
    learningRate: z
      .number()
      .positive()
      .lt(2)
      .default(0.5)
      .describe("The LMS rule's first step, as a share of a row's error."),
    epochs: z.int().min(1).default(100).describe("The LMS rule's passes over the rows."),
  });

/** For the trainers whose widths follow the spacing of their centers. */
export const spacingOptions = () =>
  sharedOptions("the distance to the nearest other center").extend({
    evenWidths: z
      .boolean()
      .optional()
      .describe(
        "Whether all units share the geometric mean of their widths; by default chosen along with the overlap, or false if that is given.",
      ),
  });

export type SharedOptions = z.output<ReturnType<typeof spacingOptions>>;

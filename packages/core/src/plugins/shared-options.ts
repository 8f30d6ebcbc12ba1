// Options that mean the same in every trainer that has them. Each is a function, so that a
// program that only predicts never builds them.
import * as z from "zod";
import type { Kernel } from "../kernels/kernel.js";
import { MOST_DEGREE } from "../model/file/load-predictor.js";
import type { Model } from "../model/model.js";
import type { Query } from "../table/query.js";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** The caller may change its rows while an asynchronous run is still to read them. */
const copyOfRows = (rows: Query): Query =>
  "to1DArray" in rows ? { data: rows.to1DArray(), columns: rows.columns } : structuredClone(rows);

/** A built-in kernel's name or a kernel object. Give it a `.default()`, and pass it to `bindKernel`. */
export const kernelOption = (description = "The radial basis function.") =>
  z
    .custom<string | Kernel>((value) => typeof value === "string" || isObject(value))
    .meta({ description, format: "kernel", common: true });

export const unitsOption = (
  description = "The number of hidden units; by default chosen from the data.",
) => z.int().min(1).optional().meta({ description, common: true });

export const widthOption = (
  description = "One width for all units; by default chosen from the data.",
) => z.number().positive().optional().meta({ description, common: true, role: "width" });

/** Give it a `.default()`. */
export const smoothingOption = (description = "The ridge penalty on the weights.") =>
  z
    .union([z.number().min(0), z.literal("auto")])
    .meta({ description, common: true, role: "smoothing" });

export const degreeOption = (
  description = "The degree of the polynomial tail: 0 is a bias, -1 none.",
) => z.int().min(-1).max(MOST_DEGREE).optional().meta({ description, role: "degree" });

/** Points in the user's units. Pass them to `problem.transformRows`. */
export const rowsOption = (description: string) =>
  z.custom<Query>(isObject).overwrite(copyOfRows).optional().meta({ description, format: "rows" });

/** Given a model, core scales the data as that model does, and sets `problem.start`. */
export const modelOption = (description: string) =>
  z
    .custom<Model>((value) => isObject(value) && "definition" in value)
    .optional()
    .meta({ description, format: "model", role: "start" });

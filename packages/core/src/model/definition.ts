import type { Repair } from "../base/repair.js";
import type { Predictor } from "../network/predictor.js";
import type { InputColumn, Label, TargetMemory } from "../table/table.js";
import type { Angle } from "./angles.js";
import type { Metrics } from "./metrics.js";
import type { InputTransform, TargetTransform } from "./transforms.js";
import type { Uncertainty } from "./uncertainty/uncertainty.js";

export type Task = "regression" | "classification";

export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** What a model predicts, and how the predictor's outputs become that. */
export interface Target {
  readonly names: readonly string[];
  /** For classification: one output scores each class, and the highest wins. */
  readonly classes?: readonly Label[];
  readonly transforms: readonly TargetTransform[];
  /** The least and greatest prediction allowed; null leaves that side open. */
  readonly bounds?: readonly [number | null, number | null];
  /** For each target, whether it is an amount that is kept from going below 0. Absent if none is. */
  readonly nonNegative?: readonly boolean[];
  /** The targets that wrap around, each of which takes two outputs. Absent if none does. */
  readonly angles?: readonly Angle[];
  /** How each target's column was written, if there is anything to say of that. */
  readonly columns?: readonly TargetMemory[];
}

/** A point on the learning curve. */
export interface HistoryPoint {
  readonly step: number;
  /** The mean squared error on the scaled targets, unless the trainer says otherwise. */
  readonly loss: number;
  readonly validationLoss?: number;
  readonly units?: number;
}

export interface HeldOutErrors {
  /** How they were measured and what was held out, in a few words. */
  readonly method: string;
  readonly metrics: Metrics;
}

/** How a model was made, and how well it did. */
export interface Report {
  readonly trainer: string;
  readonly task: Task;
  /** The rows that were fitted. */
  readonly rows: number;
  readonly units: number;
  readonly kernel: string;
  /** Whether training rows can be read from the centers. It is true where that could not be checked. */
  readonly holdsRows: boolean;
  /** `"common"` is one scale for all inputs, which keeps the shape of a map. */
  readonly scale: "none" | "common" | "standard";
  /** Errors on the rows that were fitted, which flatter the model. For a very large fit, on some of them. */
  readonly training?: Metrics;
  /** Errors on rows that were held out, with their twins, group or cell if they have one. */
  readonly heldOut?: HeldOutErrors & {
    /** Where the errors beside a row and away from the rows differ, the smaller. */
    readonly other?: HeldOutErrors;
  };
  readonly stopReason: string;
  /** An estimate of the condition number of the last system solved. */
  readonly condition?: number;
  readonly repairs: readonly Repair[];
  /** The learning curve, thinned to a few hundred points. */
  readonly history: readonly HistoryPoint[];
  /** What this trainer chose, such as `width` and `smoothing`. */
  readonly details: { readonly [key: string]: Json | undefined };
}

/** Everything that a model is, as data: what its file holds. */
export interface ModelDefinition {
  readonly columns: readonly InputColumn[];
  /** Each column's least and greatest training value. */
  readonly ranges: readonly (readonly [number, number])[];
  readonly inputTransforms: readonly InputTransform[];
  readonly predictor: Predictor;
  readonly target: Target;
  readonly report: Report;
  readonly uncertainty?: Uncertainty;
}

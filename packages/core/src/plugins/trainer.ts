import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import type { Repair } from "../base/repair.js";
import type { Samples } from "../base/samples.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import type { Report, Task } from "../model/definition.js";
import type { InputTransform, TargetTransform } from "../model/transforms.js";
import type { Predictor } from "../network/predictor.js";
import type { Grouping } from "../rows/hold-out.js";
import type { HeldOutputs } from "../rows/repeats.js";
import type { Query } from "../table/query.js";
import type { OnlineMethod } from "./online-method.js";

/** A schema that validates and can describe itself as JSON Schema, as zod 4's do. */
export type OptionsSchema<Input = object, Output = Input> = StandardSchemaV1<Input, Output> &
  StandardJSONSchemaV1<Input, Output>;

/**
 * What a trainer fits. `x` is centered and scaled, and has at least one column, no constant column
 * and at least two different rows. `y` has a spread of 1 and, unless `degree` is -1, a mean of 0;
 * for classes it has a column of 0 and 1 for each. Weights have a mean of 1 unless the user gave
 * a `smoothing`. A trainer must not change these arrays.
 */
export interface Problem extends Samples {
  readonly task: Task;
  /** Why there are `groups`. */
  readonly grouping?: Grouping;
  /** If many rows all but coincide, each row's set of those. Give it to `mergeRepeats`. */
  readonly twins?: Int32Array;
  /** For `"gaps"`, a sample of the places between the rows, in the units of `x`. */
  readonly places?: Matrix;
  /** The trainer's own until it returns. */
  readonly workspace: Workspace;
  /** The only source of chance. */
  readonly random: Random;
  /** Where each row is in the user's data. */
  readonly sourceRows: Int32Array;
  /** The name of the user's column behind each column of `x`. */
  readonly inputNames: readonly string[];
  /** How many directions of `x` no row can move in, since each category's indicators sum to 1. */
  readonly tiedDirections?: number;
  /**
   * The targets are a position or a displacement in the inputs' own plane or space. For a trainer
   * that `isLinear`, `x` then has every input, even a constant one.
   */
  readonly isVectorField?: boolean;
  /** What each column of `x` was divided by, if scaling was the last step to make it. */
  readonly inputSpreads?: Float64Array;
  /** An output is `(target - offset) / spread`. Use it for options given in the target's units. */
  readonly targetScale: { readonly offsets: Float64Array; readonly spreads: Float64Array };
  /** Puts points given in the user's units, such as starting centers, into those of `x`. */
  transformRows(rows: Query): Matrix;
  /** The predictor of the model given as a `modelOption`, whose scaling this problem then shares. */
  readonly start?: Predictor;
  /** Each center must be a mean of five or more different rows, and no transform may hold a row's value. */
  readonly hideRows?: boolean;
}

/** A trainer's result. One with nothing more to say may return the bare predictor. */
export interface Fit {
  readonly predictor: Predictor;
  /** Lie between the problem's `x` and the predictor's inputs. */
  readonly inputTransforms?: readonly InputTransform[];
  /** Lie between the problem's `y` and the predictor's outputs. */
  readonly targetTransforms?: readonly TargetTransform[];
  /** The predictor's outputs on every row, if known already. */
  readonly fitted?: Matrix;
  /**
   * The predictor's outputs on `rows` (by default all), each from weights fitted without it. If the
   * problem has `groups` and these are not `isByGroup`, core cross-validates by them.
   */
  readonly heldOut?: HeldOutputs & { readonly method: string; readonly rows?: Int32Array };
  readonly stopReason?: string;
  readonly condition?: number;
  readonly repairs?: readonly Repair[];
  readonly details?: Report["details"];
}

/** What a trainer yields as it goes. */
export interface Progress {
  readonly step: number;
  /** The last step, if that is known. */
  readonly total?: number;
  /** The mean squared error on the problem's `y`, or the trainer's own loss. */
  readonly loss?: number;
  readonly validationLoss?: number;
  readonly units?: number;
  /** While a stream is read: which pass over it this is, from 1, and how far it has come. */
  readonly pass?: number;
  readonly rowsRead?: number;
  /** The fit so far. It is called, if at all, before the trainer resumes. */
  readonly snapshot?: () => Fit | Predictor;
}

/** A trainer's work. A bare `yield` reports nothing, but lets it be cancelled there. */
export type Fitting<Result = Fit | Predictor> = Generator<Progress | undefined, Result, void>;

/** Rows that are too many to hold, in the units of a problem that was posed on a sample of them. */
export interface Stream {
  readonly rows: number;
  /** Reads all the rows once more, giving each batch to `visit`. */
  pass(visit: (batch: Samples) => Steps<void>): Fitting<void>;
}

/** An algorithm and its options. Core does the validation, scaling, seeding and cancellation. */
export interface Trainer<Input = object, Options = Input> {
  readonly name: string;
  readonly description: string;
  /** The trainer's own options: those of `CommonOptions` are core's. */
  readonly options: OptionsSchema<Input, Options>;
  /** The one task that it can do, if not both. */
  readonly task?: Task;
  /** It weighs the inputs itself, so `scale: "auto"` just standardizes them. */
  readonly learnsScale?: boolean;
  /**
   * Whether its fit is linear in the targets, as an interpolant's is. Core then keeps the targets
   * out of its own choices where it can.
   */
  isLinear?(options: Options): boolean;
  /** It heeds a problem's `hideRows`. Otherwise that option is refused. */
  readonly canHideRows?: boolean;
  /** Whether it needs the rows in the user's order. Otherwise it gets them sorted by their values. */
  usesRowOrder?(options: Options): boolean;
  /** How it learns one sample at a time, for `createLearner`. */
  readonly online?: OnlineMethod;
  fit(problem: Problem, options: Options): Fitting;
  /** Lets `trainStream` use the trainer. The fit's `heldOut` and `fitted` are of the sample's rows. */
  fitStream?(sample: Problem, stream: Stream, options: Options): Fitting;
}

/** Gives `fit` the types of the schema. */
export function defineTrainer<Input, Options>(
  trainer: Trainer<Input, Options>,
): Trainer<Input, Options> {
  return trainer;
}

import { sliceRows, toRows, type Matrix } from "../base/matrix.js";
import type { Predictor } from "../network/predictor.js";
import { UNSEEN } from "../table/read-columns.js";
import type { KnownColumn, Label } from "../table/table.js";
import { packBytes } from "./file/bytes.js";
import type { ModelDefinition, Report, Task } from "./definition.js";
import { modelGradient } from "./gradient.js";
import { levelOf, outputsWithMargins } from "./uncertainty/intervals.js";
import { intervalEnds, likeliestClasses, predictorOutputs, targetValues } from "./outputs.js";
import { flagOutside } from "./uncertainty/outside.js";
import { classProbabilities } from "./uncertainty/probabilities.js";
import { readQuery, type Query } from "../table/query.js";
import { fileContent, toPlainJson } from "./file/save.js";
import { rowPredictor, type Row } from "./single-row.js";
import { targetColumnsOf } from "./target-columns.js";

/** What a model predicts: one number a row, several, or a class. */
export type ModelKind = "number" | "numbers" | "class";

/** What each kind of model gives for one row, for many, and as its gradient. */
export interface Results {
  number: { one: number; many: Float64Array; gradient: number[][] };
  numbers: { one: number[]; many: number[][]; gradient: number[][][] };
  class: { one: Label; many: Label[]; gradient: number[][][] };
}

/** Predictions and their limits, each shaped as `predict` gives them. */
export interface Interval<Kind extends ModelKind = "number" | "numbers"> {
  readonly prediction: Results[Kind]["many"];
  readonly lower: Results[Kind]["many"];
  readonly upper: Results[Kind]["many"];
}

function asNumbers(values: Matrix): Float64Array | number[][] {
  return values.columns === 1 ? values.data : toRows(values);
}

/** A trained network that speaks in the user's units. `JSON.stringify` saves it. */
export class Model<Kind extends ModelKind = ModelKind> {
  /** Everything that the model is, as read-only data. */
  readonly definition: ModelDefinition;
  #predictRow: ReturnType<typeof rowPredictor> | undefined;

  constructor(definition: ModelDefinition) {
    this.definition = definition;
  }

  /** Errors, size, stop reason, conditioning, and each repair made to the data. */
  get report(): Report {
    return this.definition.report;
  }

  /** The predictor, whose numbers are in scaled units. `describeUnits` gives them in the user's. */
  get network(): Predictor {
    return this.definition.predictor;
  }

  get task(): Task {
    return this.classes ? "classification" : "regression";
  }

  /** The input columns' names, in the order that rows of numbers must have. */
  get inputNames(): string[] {
    return this.definition.columns.map(({ name }) => name);
  }

  get targetNames(): readonly string[] {
    return this.definition.target.names;
  }

  /** How to read a file's inputs for this model: give them to `readTable` as its `columns`. */
  get inputColumns(): readonly KnownColumn[] {
    return this.definition.columns;
  }

  /** The same for the targets. */
  get targetColumns(): KnownColumn[] {
    return targetColumnsOf(this.definition.target);
  }

  get classes(): readonly Label[] | undefined {
    return this.definition.target.classes;
  }

  /** A `Float64Array` for one target, rows for several, labels for classes. */
  predict(query: Query): Results[Kind]["many"] {
    const outputs = this.outputs(query);
    return this.classes ? likeliestClasses(this.classes, outputs) : asNumbers(outputs);
  }

  /** The fast path for one point. */
  predictOne(row: Row): Results[Kind]["one"] {
    return (this.#predictRow ??= rowPredictor(this.definition))(row);
  }

  /** Predictions as a matrix, whatever the task. For classes these are scores, not probabilities. */
  outputs(query: Query): Matrix {
    const { definition } = this;
    const x = readQuery(definition.columns, query);
    return targetValues(definition.target, predictorOutputs(definition, x));
  }

  /** Whether `predictInterval` and `predictDeviation` work or, for classes, `predictProbabilities`. */
  get isCalibrated(): boolean {
    const { uncertainty } = this.definition;
    return Boolean(uncertainty?.intervals ?? uncertainty?.probabilities);
  }

  /** Predictions, with limits that hold a new observation with probability `level`; 0.9 by default. */
  predictInterval(
    query: Query,
    options: { readonly level?: number } = {},
  ): Interval<Exclude<Kind, "class">> {
    const { definition } = this;
    const { outputs, margins } = outputsWithMargins(definition, query, levelOf(options));
    const prediction = asNumbers(targetValues(definition.target, outputs));
    const [lower, upper] = [-1, 1].map((side) =>
      asNumbers(intervalEnds(definition.target, outputs, margins, side)),
    );
    return { prediction, lower, upper } as Interval<Exclude<Kind, "class">>;
  }

  /**
   * The standard deviation of the fit itself, without the noise, shaped as `predict` gives it. It is
   * near 0 at a noiseless row, and grows away from the rows.
   */
  predictDeviation(query: Query): Results[Exclude<Kind, "class">]["many"] {
    const { definition } = this;
    const { outputs, margins } = outputsWithMargins(definition, query);
    // A bound would hide the doubt about a prediction that lies on it.
    const unbounded = { ...definition.target, bounds: undefined, nonNegative: undefined };
    const [lower, upper] = [-1, 1].map((side) => intervalEnds(unbounded, outputs, margins, side));
    return asNumbers({ ...upper, data: upper.data.map((end, i) => end / 2 - lower.data[i] / 2) });
  }

  /** For each row, the probability of each of `classes`. Inside the data, the predicted one leads. */
  predictProbabilities(query: Query): number[][] {
    const { definition } = this;
    const x = readQuery(definition.columns, query);
    const scores = targetValues(definition.target, predictorOutputs(definition, x));
    return toRows(classProbabilities(definition, x, scores));
  }

  /** For each row, whether it is beyond the training data, in a hole in it, or of an unseen category. */
  isOutside(query: Query): boolean[] {
    return flagOutside(this.definition, readQuery(this.definition.columns, query, UNSEEN));
  }

  /**
   * Derivatives with respect to the inputs, in the user's units: `[row][input]` for one target,
   * and `[row][output][input]` for several or for class scores. A category's is 0.
   */
  gradient(query: Query): Results[Kind]["gradient"] {
    const x = readQuery(this.definition.columns, query);
    const gradient = modelGradient(this.definition, x);
    const outputs = (this.classes ?? this.targetNames).length;
    if (outputs === 1 && !this.classes) return toRows(gradient);
    return Array.from({ length: x.rows }, (_, i) =>
      toRows(sliceRows(gradient, i * outputs, (i + 1) * outputs)),
    );
  }

  /** The model file's content. */
  toJSON(): object {
    return toPlainJson(fileContent(this.definition));
  }

  /** The same content with binary arrays, for large models. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return packBytes(fileContent(this.definition));
  }
}

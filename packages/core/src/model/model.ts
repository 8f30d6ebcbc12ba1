import { sliceRows, toRows, type Matrix } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import { evaluatePredictor, type Predictor } from "../network/predictor.js";
import type { Label } from "../table/table.js";
import { packBytes } from "./bytes.js";
import type { ModelDefinition, Report, Task } from "./definition.js";
import { modelGradient } from "./gradient.js";
import { likeliestClasses, targetValues } from "./outputs.js";
import { readQuery, type Query } from "./query.js";
import { fileContent, toPlainJson } from "./save.js";
import { rowPredictor, type Row } from "./single-row.js";
import { applyTransforms } from "./transforms.js";

/** What a model predicts: one number a row, several, or a class. */
export type ModelKind = "number" | "numbers" | "class";

/** What each kind of model gives for one row, for many, and as its gradient. */
export interface Results {
  number: { one: number; many: Float64Array; gradient: number[][] };
  numbers: { one: number[]; many: number[][]; gradient: number[][][] };
  class: { one: Label; many: Label[]; gradient: number[][][] };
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

  get classes(): readonly Label[] | undefined {
    return this.definition.target.classes;
  }

  /** A `Float64Array` for one target, rows for several, labels for classes. */
  predict(query: Query): Results[Kind]["many"] {
    const outputs = this.outputs(query);
    if (this.classes) return likeliestClasses(this.classes, outputs);
    return outputs.columns === 1 ? outputs.data : toRows(outputs);
  }

  /** The fast path for one point. */
  predictOne(row: Row): Results[Kind]["one"] {
    return (this.#predictRow ??= rowPredictor(this.definition))(row);
  }

  /** Predictions as a matrix, whatever the task. For classes these are scores, not probabilities. */
  outputs(query: Query): Matrix {
    const { columns, inputTransforms, predictor, target } = this.definition;
    const x = applyTransforms(inputTransforms, readQuery(columns, query));
    return targetValues(
      target,
      withWorkspace((workspace) => evaluatePredictor(workspace, predictor, x)),
    );
  }

  /**
   * Derivatives with respect to the inputs, in the user's units: `[row][input]` for one target,
   * and `[row][output][input]` for several or for class scores. A category's is 0.
   */
  gradient(query: Query): Results[Kind]["gradient"] {
    const x = readQuery(this.definition.columns, query);
    const gradient = modelGradient(this.definition, x);
    const { outputs } = this.network;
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

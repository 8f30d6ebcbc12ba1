import { RbfError } from "../../base/errors.js";
import { indexOfMax } from "../../base/statistics.js";
import type { Target } from "../../model/definition.js";
import type { Model, ModelKind, Results } from "../../model/model.js";
import { beyondRange, targetValue } from "../../model/outputs.js";
import { assembleModel } from "../assembly.js";
import { nextState, firstState, scaleInputs, type LearnerState } from "./state.js";
import type { Setup } from "./options.js";
import {
  firstLayout,
  readInputs,
  readSample,
  type LearnerRow,
  type LearnerTarget,
} from "./sample.js";
import { writeStateFile } from "./state-file.js";

/** A model that learns one sample at a time, in bounded memory. `JSON.stringify` saves it. */
export class Learner<Kind extends ModelKind = ModelKind> {
  readonly #setup: Setup;
  #state: LearnerState | undefined;

  /** @internal */
  constructor(setup: Setup, state?: LearnerState) {
    this.#setup = setup;
    this.#state = state;
  }

  /** How many samples it has learned from. */
  get samples(): number {
    return this.#state?.count ?? 0;
  }

  get units(): number {
    return this.#state?.sequential.units ?? 0;
  }

  /** Learns from one sample. One that is refused, or has weight 0, changes nothing. */
  update(row: LearnerRow, target: LearnerTarget, weight = 1): void {
    const [setup, state] = [this.#setup, this.#state];
    const known = state?.layout ?? firstLayout(row, target, setup);
    const { sample, layout } = readSample(row, target, weight, known);
    if (weight === 0) return;
    this.#state = state
      ? nextState(state, sample, layout, setup)
      : firstState(sample, layout, setup);
  }

  /** The present prediction. Before any sample it is 0, or the first of the `classes` given. */
  predictOne(row: LearnerRow): Results[Kind]["one"] {
    if (!this.#state) {
      const { classes, targetNames = [] } = this.#setup;
      return classes?.[0] ?? (targetNames.length > 1 ? targetNames.map(() => 0) : 0);
    }
    const { layout, scaler, sequential } = this.#state;
    const { x, y } = scaler;
    readInputs(row, layout, x);
    scaleInputs(scaler, x, this.#setup);
    sequential.predict(x, y);
    if (layout.classes) return layout.classes[indexOfMax(y)];
    const target = this.#target(this.#state);
    for (let o = 0; o < y.length; o++) {
      y[o] = targetValue(target, o, y[o]);
      if (!Number.isFinite(y[o])) throw beyondRange(0);
    }
    return y.length === 1 ? y[0] : Array.from(y);
  }

  /** An ordinary model of what it knows now, which later samples do not change. */
  model(): Model<Kind> {
    const state = this.#state;
    if (!state) {
      throw new RbfError("bad-data", "The learner has had no sample yet. Call update first.");
    }
    const { input } = state.scaler;
    const frame = {
      columns: state.layout.inputNames.map(
        (name, j) => ({ name, type: "number", fill: input.offsets[j] }) as const,
      ),
      ranges: state.ranges.map(([low, high]) => [low, high] as const),
      inputTransforms: [input],
      target: this.#target(state),
      scale: this.#setup.scale === "none" ? ("none" as const) : ("standard" as const),
      repairs: [],
    };
    const fit = { predictor: state.sequential.network(), stopReason: "still learning" };
    return assembleModel(frame, fit, {
      trainer: this.#setup.name,
      rows: state.count,
    }) as Model<Kind>;
  }

  /** Plain JSON, from which `loadLearner` goes on exactly as this learner would. */
  state(): object {
    return writeStateFile(this.#setup, this.#state);
  }

  toJSON(): object {
    return this.state();
  }

  #target({ layout: { targetNames: names, classes }, scaler }: LearnerState): Target {
    return classes
      ? { names, classes, transforms: [] }
      : { names, transforms: [scaler.output], bounds: this.#setup.bounds };
  }
}

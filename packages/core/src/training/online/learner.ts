import { RbfError } from "../../base/errors.js";
import { indexOfMax } from "../../base/statistics.js";
import type { Target } from "../../model/definition.js";
import type { Model, ModelKind, Results } from "../../model/model.js";
import { beyondRange, targetValue } from "../../model/outputs.js";
import { assembleModel } from "../assembly.js";
import { advanceCourse, beginCourse, scaleInputs, type Course } from "./course.js";
import type { Setup } from "./options.js";
import {
  firstLayout,
  readInputs,
  readSample,
  type LearnerRow,
  type LearnerTarget,
} from "./sample.js";
import { writeState } from "./state.js";

/** A model that learns one sample at a time, in bounded memory. `JSON.stringify` saves it. */
export class Learner<Kind extends ModelKind = ModelKind> {
  readonly #setup: Setup;
  #course: Course | undefined;

  /** @internal */
  constructor(setup: Setup, course?: Course) {
    this.#setup = setup;
    this.#course = course;
  }

  /** How many samples it has learned from. */
  get samples(): number {
    return this.#course?.count ?? 0;
  }

  get units(): number {
    return this.#course?.sequential.units ?? 0;
  }

  /** Learns from one sample. One that is refused, or has weight 0, changes nothing. */
  update(row: LearnerRow, target: LearnerTarget, weight = 1): void {
    const [setup, course] = [this.#setup, this.#course];
    const known = course?.layout ?? firstLayout(row, target, setup);
    const { sample, layout } = readSample(row, target, weight, known);
    if (weight === 0) return;
    this.#course = course
      ? advanceCourse(course, sample, layout, setup)
      : beginCourse(sample, layout, setup);
  }

  /** The present prediction. Before any sample it is 0, or the first of the `classes` given. */
  predictOne(row: LearnerRow): Results[Kind]["one"] {
    if (!this.#course) {
      const { classes, targetNames = [] } = this.#setup;
      return classes?.[0] ?? (targetNames.length > 1 ? targetNames.map(() => 0) : 0);
    }
    const { layout, scaling, sequential } = this.#course;
    const { x, y } = scaling;
    readInputs(row, layout, x);
    scaleInputs(scaling, x, this.#setup);
    sequential.predict(x, y);
    if (layout.classes) return layout.classes[indexOfMax(y)];
    const target = this.#target(this.#course);
    for (let o = 0; o < y.length; o++) {
      y[o] = targetValue(target, o, y[o]);
      if (!Number.isFinite(y[o])) throw beyondRange(0);
    }
    return y.length === 1 ? y[0] : Array.from(y);
  }

  /** An ordinary model of what it knows now, which later samples do not change. */
  model(): Model<Kind> {
    const course = this.#course;
    if (!course) {
      throw new RbfError("bad-data", "The learner has had no sample yet. Call update first.");
    }
    const { input } = course.scaling;
    const frame = {
      columns: course.layout.inputNames.map(
        (name, j) => ({ name, type: "number", fill: input.offsets[j] }) as const,
      ),
      ranges: course.ranges.map(([low, high]) => [low, high] as const),
      inputTransforms: [input],
      target: this.#target(course),
      scale: this.#setup.scale === "none" ? ("none" as const) : ("standard" as const),
      repairs: [],
    };
    const fit = { predictor: course.sequential.network(), stopReason: "still learning" };
    return assembleModel(frame, fit, {
      trainer: this.#setup.name,
      rows: course.count,
    }) as Model<Kind>;
  }

  /** Plain JSON, from which `loadLearner` goes on exactly as this learner would. */
  state(): object {
    return writeState(this.#setup, this.#course);
  }

  toJSON(): object {
    return this.state();
  }

  #target({ layout: { targetNames: names, classes }, scaling }: Course): Target {
    return classes
      ? { names, classes, transforms: [] }
      : { names, transforms: [scaling.output], bounds: this.#setup.bounds };
  }
}

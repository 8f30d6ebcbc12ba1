// The small problem that the trainer checks share: a smooth surface, or classes cut from it.
import type { Matrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import type { Task } from "../model/definition.js";
import type { Model } from "../model/model.js";
import { evaluate } from "../training/evaluation.js";
import { train } from "../training/train.js";
import { applyTransforms } from "../model/transforms.js";
import { evaluatePredictor } from "../network/predictor.js";
import { asFit } from "../plugins/fit.js";
import type { Fit, Fitting, Problem, Trainer } from "../plugins/trainer.js";
import { ensure } from "./checks.js";

export interface HarnessData {
  readonly x: number[][];
  readonly y: number[] | number[][] | string[];
  readonly weights?: number[];
}

interface Observation {
  readonly problem: Problem;
  readonly fit: Fit;
  /** The predictor's outputs on the problem's rows. */
  readonly outputs: Matrix;
}

// Loose, because these checks are about the contract: any method that learns at all gets there.
const LEAST_R2 = 0.6;
const LEAST_ACCURACY = 0.7;

export const surface = ([a, b]: number[]): number => Math.sin(2 * a) + 0.5 * b * b;

function classOf(row: number[]): string {
  const height = surface(row);
  return height < -0.4 ? "low" : height < 0.7 ? "middle" : "high";
}

function points(count: number, reach: number, seed: number): number[][] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => [0, 1].map(() => random.uniform(-reach, reach)));
}

/** A trainer with its options, on one task. */
export class Harness {
  readonly trainer: Trainer;
  readonly options: object;
  readonly task: Task;
  readonly data: HarnessData;
  readonly unseen: HarnessData;
  #model: Model | undefined;

  constructor(trainer: Trainer, options: object, task: Task) {
    this.trainer = trainer;
    this.options = options;
    this.task = task;
    [this.data, this.unseen] = [points(60, 1, 1), points(40, 0.8, 2)].map((x) => ({
      x,
      y: task === "regression" ? x.map(surface) : x.map(classOf),
    }));
  }

  /** The fit to the plain data. */
  get model(): Model {
    return (this.#model ??= this.fit(this.data));
  }

  fit(data: HarnessData, more: object = {}, trainer = this.trainer): Model {
    return train(trainer, data, { ...this.options, ...more });
  }

  /** Fits the plain data from the trainer's side. `prepare` sees the problem first, and may edit it. */
  observe(prepare?: (problem: Problem) => void): Observation {
    const { trainer } = this;
    let observation!: Observation;
    function* observed(problem: Problem, options: object): Fitting {
      prepare?.(problem);
      const fit = asFit(yield* trainer.fit(problem, options));
      const inputs = applyTransforms(fit.inputTransforms ?? [], problem.x);
      const outputs = evaluatePredictor(problem.workspace, fit.predictor, inputs);
      observation = { problem, fit, outputs };
      return fit;
    }
    this.fit(this.data, { uncertainty: false }, { ...trainer, fit: observed });
    return observation;
  }

  /** Throws unless the model predicts unseen rows fairly well. */
  ensureSound(model: Model, unseen = this.unseen): void {
    const metrics = evaluate(model, unseen);
    const [name, score, least] =
      metrics.task === "regression"
        ? ["R²", Math.min(...metrics.targets.map(({ r2 }) => r2)), LEAST_R2]
        : ["accuracy", metrics.accuracy, LEAST_ACCURACY];
    ensure(score >= least, `Its ${name} on unseen rows is ${score.toFixed(2)}, below ${least}.`);
  }

  /** Changes the training and unseen data alike, and wants a sound fit all the same. */
  ensureSoundWith(change: (data: HarnessData) => HarnessData): void {
    this.ensureSound(this.fit(change(this.data)), change(this.unseen));
  }
}

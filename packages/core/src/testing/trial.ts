// The small problem that the trainer checks share: a smooth surface, or classes cut from it.
import { createRandom } from "../base/random.js";
import type { Task } from "../model/definition.js";
import type { Model } from "../model/model.js";
import { evaluate } from "../training/evaluation.js";
import { train } from "../training/train.js";
import type { Trainer } from "../plugins/trainer.js";
import { ensure } from "./checks.js";

export interface TrialData {
  readonly x: number[][];
  readonly y: number[] | number[][] | string[];
  readonly weights?: number[];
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
export class Trial {
  readonly trainer: Trainer;
  readonly options: object;
  readonly task: Task;
  readonly data: TrialData;
  readonly unseen: TrialData;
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

  fit(data: TrialData, more: object = {}, trainer = this.trainer): Model {
    return train(trainer, data, { ...this.options, ...more });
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
  ensureSoundWith(change: (data: TrialData) => TrialData): void {
    this.ensureSound(this.fit(change(this.data)), change(this.unseen));
  }
}

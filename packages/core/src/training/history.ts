import type { HistoryPoint } from "../model/definition.js";
import type { Progress } from "../plugins/trainer.js";

const MOST_POINTS = 400;

/** The course of training, thinned evenly as it grows. */
export class History {
  #points: HistoryPoint[] = [];
  #last: HistoryPoint | undefined;
  #seen = 0;
  #stride = 1;

  add({ step, loss, validationLoss, units }: Progress): void {
    if (loss === undefined || !Number.isFinite(loss + step)) return;
    this.#last = {
      step,
      loss,
      ...(Number.isFinite(validationLoss) && { validationLoss }),
      ...(units !== undefined && { units }),
    };
    if (this.#seen++ % this.#stride === 0) this.#points.push(this.#last);
    if (this.#points.length === MOST_POINTS) {
      this.#points = this.#points.filter((_, i) => i % 2 === 0);
      this.#stride *= 2;
    }
  }

  /** The points kept, ending with the latest. */
  points(): HistoryPoint[] {
    return this.#last && this.#points.at(-1) !== this.#last
      ? [...this.#points, this.#last]
      : [...this.#points];
  }
}

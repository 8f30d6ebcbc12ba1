// One run of a trainer, advanced a short slice at a time so that the page can pause or replace it.
import { describeSchema, trainSteps, type Model, type Trainer } from "@rbf/core";
import type { Advance, Pace, Study, Values } from "../protocol.js";
import { momentOf } from "./moment.js";
import { registry } from "./registry.js";

const SLICE_MILLISECONDS = 20;
// On a large table, moments that cost more than a frame are spaced so that training comes first.
const MOST_WATCHED_CELLS = 10_000;
const CHEAP_MILLISECONDS = 16;
const WORK_PER_COSTLY_MOMENT = 6;

/** A plugin's kernel is known by name only to the registry. */
function withKernels(trainer: Trainer, options: Values): Values {
  const resolved = { ...options };
  for (const { name, format } of describeSchema(trainer.options)) {
    const value = options[name];
    if (format === "kernel" && typeof value === "string") resolved[name] = registry.kernel(value);
  }
  return resolved;
}

export class Run {
  readonly #study: Study;
  readonly #steps: ReturnType<typeof trainSteps>;
  #place: Advance = { step: 0 };
  #worked = 0;
  #last = { step: -Infinity, worked: 0, cost: 0 };

  constructor(study: Study, trainer: Trainer, options: Values) {
    const { training: rows, target, ignore } = study;
    this.#study = study;
    this.#steps = trainSteps(trainer, { rows, target, ignore }, withKernels(trainer, options));
  }

  advance(pace: Pace): Advance {
    const [began, workedBefore] = [performance.now(), this.#worked];
    do {
      const next = this.#steps.next();
      this.#worked = workedBefore + performance.now() - began;
      if (next.done) return this.#capture(() => next.value, true);
      if (!next.value) continue;
      const { step, total, snapshot } = next.value;
      this.#place = { step, total };
      if (snapshot && this.#isDue(pace)) return this.#capture(snapshot, false);
    } while (this.#worked - workedBefore < SLICE_MILLISECONDS);
    return this.#place;
  }

  abandon(): void {
    this.#steps.return(undefined as never);
  }

  #isDue({ steps, milliseconds }: Pace): boolean {
    const { step, worked, cost } = this.#last;
    const since = this.#worked - worked;
    const isFirst = step === -Infinity;
    if (steps > 0 && since < WORK_PER_COSTLY_MOMENT * (cost - CHEAP_MILLISECONDS)) return false;
    // A trainer may count its steps anew in each of its phases.
    const passed = isFirst ? Number.MAX_VALUE : Math.abs(this.#place.step - step);
    return passed >= steps || since >= milliseconds;
  }

  #capture(snapshot: () => Model, isFinal: boolean): Advance {
    const began = performance.now();
    const moment = momentOf(snapshot(), this.#study, this.#place, this.#worked, isFinal);
    const { rows, columns } = this.#study.training;
    const cost = rows * columns.length > MOST_WATCHED_CELLS ? performance.now() - began : 0;
    this.#last = { step: this.#place.step, worked: this.#worked, cost };
    return { ...this.#place, moment };
  }
}

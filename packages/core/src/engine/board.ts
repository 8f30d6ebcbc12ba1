import { JOB_ADDRESS, SCRATCH_ADDRESS, type ParallelTask, type Thread } from "./thread.js";

// Indices of the shared counters. The two that threads contend for have a cache line each.
const UNCLAIMED = 0;
const UNFINISHED = 16;
const SERIAL = 32;
const TEXT_LENGTH = 33;
const FAILED = 34;
const COUNTERS = 64;
// The unclaimed counter holds the parts left, and above them the generation that may claim them.
const GENERATION = 2 ** 24;
const GENERATIONS = 128;
// Waking a sleeping thread takes longer than most gaps between the steps of a factorization.
const SPINS_BEFORE_SLEEP = 30_000;

interface Posting {
  task: string;
  job: unknown;
  parts: number;
  bytes: number;
}

/**
 * The place in memory where a job is posted and its parts are claimed. A claim comes before the
 * job is read, so the caller never waits for a worker that is late or failed to start.
 */
export class Board {
  readonly #thread: Thread;
  readonly #counters: Int32Array;
  readonly #text: Uint16Array;
  generation: number;

  constructor(thread: Thread, generation = 0) {
    this.generation = generation;
    const { buffer } = thread.memory;
    const textAddress = JOB_ADDRESS + 4 * COUNTERS;
    this.#thread = thread;
    this.#counters = new Int32Array(buffer, JOB_ADDRESS, COUNTERS);
    this.#text = new Uint16Array(buffer, textAddress, (SCRATCH_ADDRESS - textAddress) / 2);
  }

  /** Posts a job, works on it, and returns when every part is done. */
  lead<Job>(task: ParallelTask<Job>, job: Job, parts: number): void {
    const counters = this.#counters;
    const bytes = this.#thread.doubles.byteLength;
    const text = JSON.stringify({ task: task.name, job, parts, bytes } satisfies Posting);
    for (let i = 0; i < text.length; i++) this.#text[i] = text.charCodeAt(i);
    counters[TEXT_LENGTH] = text.length;
    counters[FAILED] = 0;
    counters[SERIAL]++;
    Atomics.store(counters, UNFINISHED, parts);
    Atomics.store(counters, UNCLAIMED, this.generation * GENERATION + parts);
    Atomics.notify(counters, UNCLAIMED);

    let failure: unknown;
    for (let ticket = this.#claim(); ticket > 0; ticket = this.#claim()) {
      failure = this.#work(() => task.run(this.#thread, job, parts - ticket)) ?? failure;
    }
    for (let left; (left = Atomics.load(counters, UNFINISHED)) > 0;) {
      this.#awaitChange(UNFINISHED, left);
    }
    if (counters[FAILED]) throw failure ?? new Error(`A worker thread failed in "${task.name}".`);
  }

  /** Bars the workers so far from later jobs. One that is being stopped might die holding a part. */
  dismiss(): void {
    this.generation = (this.generation + 1) % GENERATIONS;
    Atomics.store(this.#counters, UNCLAIMED, this.generation * GENERATION);
    Atomics.notify(this.#counters, UNCLAIMED);
  }

  /** A worker's whole life. */
  serve(tasks: readonly ParallelTask<never>[]): void {
    const counters = this.#counters;
    let serial = 0;
    let posting: Posting;
    let task: ParallelTask<unknown>;
    for (;;) {
      const ticket = this.#claim();
      if (ticket < 0) return;
      if (ticket === 0) {
        this.#awaitChange(UNCLAIMED, this.generation * GENERATION);
        continue;
      }
      this.#work(() => {
        if (serial !== counters[SERIAL]) {
          serial = counters[SERIAL];
          const text = String.fromCharCode(...this.#text.subarray(0, counters[TEXT_LENGTH]));
          posting = JSON.parse(text) as Posting;
          task = tasks.find(({ name }) => name === posting.task)!;
          this.#thread.follow(posting.bytes);
        }
        task.run(this.#thread, posting.job, posting.parts - ticket);
      });
    }
  }

  /** The number of parts that were left, this one included; 0 if there is none, -1 if dismissed. */
  #claim(): number {
    for (;;) {
      const word = Atomics.load(this.#counters, UNCLAIMED);
      const left = word - this.generation * GENERATION;
      if (left < 0 || left >= GENERATION) return -1;
      if (left === 0) return 0;
      if (Atomics.compareExchange(this.#counters, UNCLAIMED, word, word - 1) === word) return left;
    }
  }

  #work(part: () => void): unknown {
    try {
      return part();
    } catch (error) {
      Atomics.store(this.#counters, FAILED, 1);
      return error;
    } finally {
      if (Atomics.sub(this.#counters, UNFINISHED, 1) === 1) {
        Atomics.notify(this.#counters, UNFINISHED);
      }
    }
  }

  #awaitChange(counter: number, value: number): void {
    for (let i = 0; i < SPINS_BEFORE_SLEEP; i++) {
      if (Atomics.load(this.#counters, counter) !== value) return;
    }
    Atomics.wait(this.#counters, counter, value);
  }
}

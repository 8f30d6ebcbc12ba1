// Reads a stream's batches, pass after pass, from inside a synchronous generator.
import { counted, isRbfError, RbfError } from "../../base/errors.js";
import type { Steps } from "../../base/steps.js";
import type { TrainingData } from "../../data/training-data.js";
import type { Fitting } from "../../plugins/trainer.js";
import type { Waiting } from "../running.js";

/** Starts the batches from the beginning. It is called once for each pass over them. */
export type Batches = () => Iterable<TrainingData> | AsyncIterable<TrainingData>;

const FRESH_START = "Give a function that starts them from the beginning on every call.";

export class StreamReader implements Waiting {
  pending: Promise<unknown> | undefined;
  readonly #batches: Batches;
  #passes = 0;
  #rows: number | undefined;

  constructor(batches: Batches) {
    this.#batches = batches;
  }

  /** Gives each batch to `visit`, which returns its number of rows. */
  *pass(visit: (data: TrainingData) => Steps<number>): Fitting<void> {
    const pass = ++this.#passes;
    const source = this.#open();
    let rowsRead = 0;
    try {
      for (let count = 1; ; count++) {
        const next = yield* this.#waitFor(source.next());
        if (next.done) break;
        try {
          rowsRead += yield* visit(next.value);
        } catch (error) {
          if (!isRbfError(error) || count === 1) throw error;
          const message = `In batch ${count}, after ${counted(rowsRead, "row")}: ${error.message}`;
          throw new RbfError(error.code, message, { option: error.option, cause: error });
        }
        yield { step: rowsRead, total: this.#rows, pass, rowsRead };
      }
    } finally {
      // The error that ended the pass matters more than one from closing its source.
      source.return().catch(() => {});
    }
    if (rowsRead === (this.#rows ??= rowsRead)) return;
    const found = `The batches held ${counted(this.#rows, "row")} at first, but ${rowsRead} on pass ${pass}.`;
    throw new RbfError("bad-data", `${found} ${FRESH_START}`);
  }

  async *#open(): AsyncGenerator<TrainingData, void> {
    const batches = typeof this.#batches === "function" ? this.#batches() : undefined;
    const isIterable = [Symbol.iterator, Symbol.asyncIterator].some(
      (key) => key in Object(batches),
    );
    if (!isIterable) throw new RbfError("bad-data", `The batches cannot be read. ${FRESH_START}`);
    yield* batches!;
  }

  *#waitFor<Value>(promise: Promise<Value>): Steps<Value> {
    let value: Value;
    this.pending = promise.then((given) => (value = given));
    yield;
    this.pending = undefined;
    return value!;
  }
}

import { TABLES_END } from "./tables.js";

/** The functions of assembly/, where each is described. Addresses are bytes; steps are values. */
// prettier-ignore
export interface Primitives {
  squaredDistances(out: number, x: number, rows: number, inputs: number, panels: number, units: number): void;
  runProgram(program: number, tile: number, count: number): number;
  kernelSums(out: number, x: number, rows: number, inputs: number, panels: number, units: number, program: number, weights: number, weightStep: number, outputs: number, scratch: number): void;
  dotRows(out: number, outStep: number, rows: number, rowStep: number, count: number, vector: number, length: number, factor: number): void;
  combineRows(out: number, keep: number, rows: number, rowStep: number, count: number, coefficients: number, coefficientStep: number, length: number, factor: number): void;
  downdateAndMultiply(out: number, packed: number, v: number, a: number, size: number): void;
  indexOfLeast(values: number, count: number): number;
  copyBlock(out: number, outStep: number, source: number, rowStep: number, columnStep: number, rows: number, columns: number): void;
  multiplyDouble(out: number, outStep: number, a: number, aRowStep: number, aColumnStep: number, b: number, bRowStep: number, bColumnStep: number, rows: number, columns: number, depth: number, factor: number, upperOnly: boolean, scratch: number): void;
  multiplyFour(out: number, a: number, aStep: number, b: number, columns: number, depth: number, factor: number): void;
  multiplySingle: Primitives["multiplyDouble"];
}

// Memory holds the tables, the job that threads share, each thread's scratch, and then the arrays.
export const JOB_ADDRESS = TABLES_END;
export const SCRATCH_ADDRESS = 65_536;
export const SCRATCH_BYTES = 2 ** 21;

/** One thread's hold on an engine memory. */
export class Thread {
  readonly simd: Primitives;
  readonly memory: WebAssembly.Memory;
  /** The address of space that only this thread uses, and only within one task. */
  readonly scratch: number;
  /** All of memory, indexed by address / 8. */
  doubles: Float64Array;
  /** What a program's callback instruction applies. Only the calling thread ever has one. */
  callback?: (t: number) => number;

  constructor(module: WebAssembly.Module, memory: WebAssembly.Memory, index: number) {
    const callback = (out: number, source: number, count: number) => {
      const { doubles, callback: apply } = this;
      for (let i = 0; i < count; i++) doubles[out / 8 + i] = apply!(doubles[source / 8 + i]);
    };
    const instance = new WebAssembly.Instance(module, { env: { memory, callback } });
    this.simd = instance.exports as unknown as Primitives;
    this.memory = memory;
    this.scratch = SCRATCH_ADDRESS + index * SCRATCH_BYTES;
    this.doubles = new Float64Array(memory.buffer);
  }

  /** Widens `doubles` to a memory that has grown to `bytes`, perhaps on another thread. */
  follow(bytes: number): void {
    if (this.doubles.byteLength >= bytes) return;
    // Growing by nothing makes this thread notice another's growth.
    if (this.memory.buffer.byteLength < bytes) this.memory.grow(0);
    this.doubles = new Float64Array(this.memory.buffer);
  }
}

/**
 * Work that comes in independent parts. `job` must survive JSON, and a part's result must not
 * depend on which thread runs it. List each task in serve.ts, or in the worker that is its `script`.
 */
export interface ParallelTask<Job> {
  readonly name: string;
  /** The source of a worker that knows this task, if the engine's own does not. */
  readonly script?: string;
  run(thread: Thread, job: Job, part: number): void;
}

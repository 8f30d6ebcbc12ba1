import { RbfError } from "../base/errors.js";
import type { Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import { blockAt, type Block } from "./block.js";
import type { Crew } from "./crew.js";
import { requireMemory } from "./limits.js";
import type { ParallelTask, Primitives, Thread } from "./thread.js";

const PAGE_BYTES = 65_536;
const LEAST_GROWTH_BYTES = 2 ** 23;
const CACHE_LINE_BYTES = 64;
const SMALLER_JOB = "Use fewer rows or units.";

/**
 * Engine memory, handed out like a stack, and the threads that work on it.
 *
 * Its arrays are ordinary `Float64Array`s that the engine can use without a copy. They last until
 * the enclosing `scoped` or the job ends, so copy what must outlive that. The memory is always
 * of the shared kind, because views of any other are lost when it grows.
 */
export class Workspace {
  /** @internal */
  readonly thread: Thread;
  /** @internal */
  readonly simd: Primitives;
  /** @internal */
  readonly crew: Crew | undefined;
  readonly #buffers = new WeakSet<ArrayBufferLike>();
  #top: number;
  #untouched: number;

  /** @internal */
  constructor(thread: Thread, start: number, crew?: Crew) {
    this.thread = thread;
    this.simd = thread.simd;
    this.crew = crew;
    this.#top = start;
    this.#untouched = thread.doubles.byteLength;
    this.#buffers.add(thread.doubles.buffer);
  }

  /** @internal The address of room for `count` values, which hold anything. */
  reserve(count: number): number {
    const address = this.#top;
    const end = address + Math.ceil((8 * count) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    if (end > this.thread.doubles.byteLength) this.#grow(end);
    this.#top = end;
    if (end > this.#untouched) this.#untouched = end;
    return address;
  }

  /** `count` values that hold anything, for what is about to be overwritten. */
  blank(count: number): Float64Array {
    const address = this.reserve(count);
    return new Float64Array(this.thread.doubles.buffer, address, count);
  }

  /** `count` zeros. */
  vector(count: number): Float64Array {
    // Fresh pages are zero already, and cost nothing until they are touched.
    const used = Math.min(count, (this.#untouched - this.#top) / 8);
    return this.blank(count).fill(0, 0, used);
  }

  /** A matrix of zeros. */
  matrix(rows: number, columns: number): Matrix {
    return { data: this.vector(rows * columns), rows, columns };
  }

  /** A copy of the matrix, in this workspace. */
  copy({ data, rows, columns }: Matrix): Matrix {
    const copied = this.blank(data.length);
    copied.set(data);
    return { data: copied, rows, columns };
  }

  /** @internal A copy of a block, as a matrix in this workspace. */
  copyBlock(block: Block): Matrix {
    const { rows, columns } = block;
    const data = this.blank(rows * columns);
    this.setBlock(blockAt(data.byteOffset, rows, columns), block);
    return { data, rows, columns };
  }

  /** @internal Overwrites a block whose rows are contiguous with one of the same shape. */
  setBlock(to: Block, { address, rows, columns, rowStep, columnStep }: Block): void {
    this.simd.copyBlock(to.address, to.rowStep, address, rowStep, columnStep, rows, columns);
  }

  /** The matrix itself if it lies in this workspace, or else a copy that does. */
  hold(matrix: Matrix): Matrix {
    return this.#buffers.has(matrix.data.buffer) ? matrix : this.copy(matrix);
  }

  /** @internal Where the matrix lies, after `hold`. */
  block(matrix: Matrix): Block {
    return blockAt(this.hold(matrix).data.byteOffset, matrix.rows, matrix.columns);
  }

  /** A position to `release` back to. Generators use this pair where others use `scoped`. */
  mark(): number {
    return this.#top;
  }

  release(mark: number): void {
    this.#top = mark;
  }

  /** Runs `work`, then frees what it allocated. */
  scoped<Result>(work: () => Result): Result {
    const mark = this.#top;
    try {
      return work();
    } finally {
      this.#top = mark;
    }
  }

  /** Runs `work` on `rows` rows, `size` at a time. After each batch it frees memory and pauses. */
  *inBatches(rows: number, size: number, work: (start: number, end: number) => void): Steps<void> {
    for (let start = 0; start < rows; start += size) {
      this.scoped(() => work(start, Math.min(start + size, rows)));
      yield;
    }
  }

  /** @internal Runs every part of a task, on several threads if its `cost` in operations repays that. */
  run<Job>(task: ParallelTask<Job>, job: Job, parts: number, cost: number): void {
    if (this.crew) this.crew.run(task, job, parts, cost);
    else for (let part = 0; part < parts; part++) task.run(this.thread, job, part);
  }

  #grow(bytes: number): void {
    requireMemory(bytes, "This job", SMALLER_JOB);
    const { thread } = this;
    const growth = Math.max(bytes - thread.doubles.byteLength, LEAST_GROWTH_BYTES);
    try {
      thread.memory.grow(Math.ceil(growth / PAGE_BYTES));
    } catch (cause) {
      const message = `The system would not give this job ${Math.ceil(bytes / 1e6)} MB of memory. ${SMALLER_JOB}`;
      throw new RbfError("too-large", message, { cause });
    }
    thread.follow(bytes);
    this.#buffers.add(thread.doubles.buffer);
  }
}

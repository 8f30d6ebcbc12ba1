// The loss and the sums that make its gradient, a tile of rows at a time, on any thread.
import { softmax } from "../../base/statistics.js";
import { addressIn, type Block } from "../../engine/block.js";
import { SCRATCH_BYTES, type ParallelTask, type Thread } from "../../engine/thread.js";
import type { PackedUnits } from "../../engine/units.js";
import script from "../worker.generated.js";

export type LossName = "squared" | "cross-entropy";

/** A job with a plain function in it never leaves the calling thread. */
interface LoadedProgram {
  readonly address: number;
  readonly callback?: (t: number) => number;
}

export interface BackpropagationJob {
  readonly x: Block;
  readonly y: Block;
  /** The tail's terms on each row. */
  readonly terms: Block;
  readonly rowWeights: number;
  readonly start: number;
  readonly end: number;
  readonly rowsPerPart: number;
  readonly tileRows: number;

  readonly units: PackedUnits;
  /** A row for each output, and for a normalized network a last row that gives the divisor. */
  readonly weights: Block;
  readonly tail: number;
  readonly loss: LossName;

  readonly valueProgram: LoadedProgram;
  /** Absent when the kernel's slope is minus its value. */
  readonly slopeProgram?: LoadedProgram;
  /** Multiplies register 1 by register 0. */
  readonly productProgram: number;
  /** Sums the moments of x in float32. The tiles must then leave half of the scratch free. */
  readonly single: boolean;

  /**
   * A row for each part. It holds lines of a value for each unit: Σ φ δ for each row of `weights`,
   * then Σ a x for each input, Σ a and Σ a |x|², where δ is the loss's derivative by an output and a
   * its derivative by t. The tail's gradient and the loss follow. With one row of weights, a lacks
   * the unit's weight as a factor.
   */
  readonly sums: Block;
}

/** Replaces a row's outputs with the loss's derivatives by them, and returns the loss. */
function squaredError(memory: Float64Array, at: number, target: number, count: number): number {
  let loss = 0;
  for (let o = 0; o < count; o++) loss += (memory[at + o] -= memory[target + o]) ** 2;
  return loss / 2;
}

function crossEntropy(memory: Float64Array, at: number, target: number, count: number): number {
  let loss = 0;
  for (let o = 0; o < count; o++) loss -= memory[target + o] * memory[at + o];
  loss += softmax(memory, at, at + count);
  for (let o = 0; o < count; o++) memory[at + o] -= memory[target + o];
  return loss;
}

/** Replaces the hidden layer's sums at `at` with the loss's derivatives by them. */
function differentiateRow(
  memory: Float64Array,
  job: BackpropagationJob,
  row: number,
  at: number,
  outputsAt: number,
  tailSums: number,
): void {
  const outputs = job.y.columns;
  const termCount = job.terms.columns;
  const terms = job.terms.address / 8 + row * termCount;
  const tail = job.tail / 8;
  const isNormalized = job.weights.rows > outputs;
  const divisor = isNormalized ? memory[at + outputs] : 1;
  for (let o = 0; o < outputs; o++) {
    let output = memory[at + o] / divisor;
    for (let p = 0; p < termCount; p++)
      output += memory[terms + p] * memory[tail + p * outputs + o];
    memory[outputsAt + o] = output;
  }
  const target = job.y.address / 8 + row * outputs;
  const weight = memory[job.rowWeights / 8 + row];
  const lossOf = job.loss === "squared" ? squaredError : crossEntropy;
  memory[tailSums + termCount * outputs] += weight * lossOf(memory, outputsAt, target, outputs);
  let byDivisor = 0;
  for (let o = 0; o < outputs; o++) {
    const slope = weight * memory[outputsAt + o];
    for (let p = 0; p < termCount; p++)
      memory[tailSums + p * outputs + o] += slope * memory[terms + p];
    byDivisor -= slope * memory[at + o];
    memory[at + o] = slope / divisor;
  }
  if (isNormalized) memory[at + outputs] = byDivisor / divisor / divisor;
}

/** Writes factor × (x, 1, |x|²). */
function writeMoments(memory: Float64Array, at: number, x: number, inputs: number, factor: number) {
  let norm = 0;
  for (let k = 0; k < inputs; k++) {
    memory[at + k] = factor * memory[x + k];
    norm += memory[x + k] * memory[x + k];
  }
  memory[at + inputs] = factor;
  memory[at + inputs + 1] = factor * norm;
}

function apply(thread: Thread, { address, callback }: LoadedProgram, t: number, count: number) {
  thread.callback = callback;
  return thread.simd.runProgram(address, t, count);
}

/** The values of scratch that each row of a tile takes. */
export function scratchPerRow(units: number, inputs: number, lines: number, registers: number) {
  return units * (registers + 1) + inputs + 2 + 2 * lines;
}

/** With Gaussians and one row of weights, Σ φ δ is minus Σ a, unless that is only a float32 sum. */
function momentsGiveFirstLine({ weights, slopeProgram, single }: BackpropagationJob): boolean {
  return weights.rows === 1 && !slopeProgram && !single;
}

function addTile(
  thread: Thread,
  job: BackpropagationJob,
  first: number,
  rows: number,
  sums: number,
) {
  const { simd, doubles, scratch: deltas } = thread;
  const { units, weights, x, slopeProgram } = job;
  const { padded, inputs } = units;
  const lines = weights.rows;
  const moments = inputs + 2;
  const lineBytes = 8 * padded;
  const spare = deltas + 8 * rows * lines;
  const coefficients = spare + 8 * lines;
  // A tile's room is left free before t, so that the register before the slopes can be overwritten.
  const t = 64 * Math.ceil((coefficients + 8 * rows * moments + rows * lineBytes) / 64);

  simd.squaredDistances(t, addressIn(x, first, 0), rows, inputs, units.address, padded);
  const values = apply(thread, job.valueProgram, t, rows * padded);
  doubles.fill(0, deltas / 8, spare / 8);
  for (let o = 0; o < lines; o++) {
    simd.dotRows(deltas + 8 * o, lines, values, padded, rows, addressIn(weights, o, 0), padded, 1);
  }

  const tailSums = (sums + (lines + moments) * lineBytes) / 8;
  for (let i = 0; i < rows; i++) {
    const at = deltas / 8 + i * lines;
    differentiateRow(doubles, job, first + i, at, spare / 8, tailSums);
    const row = x.address / 8 + (first + i) * inputs;
    writeMoments(doubles, coefficients / 8 + i * moments, row, inputs, lines > 1 ? 1 : doubles[at]);
  }
  for (let o = 0; o < lines && !momentsGiveFirstLine(job); o++) {
    const to = sums + o * lineBytes;
    simd.combineRows(to, 1, values, padded, rows, deltas + 8 * o, lines, padded, 1);
  }

  const slopes = slopeProgram ? apply(thread, slopeProgram, t, rows * padded) : values;
  if (lines > 1) {
    const spent = slopes - rows * lineBytes;
    doubles.fill(0, spent / 8, slopes / 8);
    for (let i = 0; i < rows; i++) {
      const [to, delta] = [spent + i * lineBytes, deltas + 8 * i * lines];
      simd.combineRows(to, 1, weights.address, padded, lines, delta, 1, padded, 1);
    }
    simd.runProgram(job.productProgram, spent, rows * padded);
  }
  const sign = slopeProgram ? 1 : -1;
  const momentSums = sums + lines * lineBytes;
  if (job.single) {
    // prettier-ignore
    return simd.multiplySingle(
      momentSums, padded, coefficients, 1, moments, slopes, padded, 1,
      moments, padded, rows, sign, false, thread.scratch + SCRATCH_BYTES / 2,
    );
  }
  let k = 0;
  for (; k + 4 <= moments; k += 4) {
    const to = momentSums + k * lineBytes;
    simd.multiplyFour(to, coefficients + 8 * k, moments, slopes, padded, rows, sign);
  }
  for (; k < moments; k++) {
    const to = momentSums + k * lineBytes;
    simd.combineRows(to, 1, slopes, padded, rows, coefficients + 8 * k, moments, padded, sign);
  }
}

export const backpropagationTask: ParallelTask<BackpropagationJob> = {
  name: "backpropagation",
  script,
  run(thread, job, part) {
    const sums = addressIn(job.sums, part, 0);
    thread.doubles.fill(0, sums / 8, sums / 8 + job.sums.columns);
    const start = job.start + part * job.rowsPerPart;
    const end = Math.min(start + job.rowsPerPart, job.end);
    for (let first = start; first < end; first += job.tileRows) {
      addTile(thread, job, first, Math.min(job.tileRows, end - first), sums);
    }
    if (!momentsGiveFirstLine(job)) return;
    const { padded, inputs } = job.units;
    const totals = sums / 8 + (1 + inputs) * padded;
    for (let j = 0; j < padded; j++) thread.doubles[sums / 8 + j] = -thread.doubles[totals + j];
  },
};

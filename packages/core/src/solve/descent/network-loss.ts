// A network's loss on some rows, and its gradient by every center, width, weight and tail term.
import { counted, RbfError } from "../../base/errors.js";
import { createMatrix } from "../../base/matrix.js";
import type { Samples } from "../../base/samples.js";
import { clamp, sum } from "../../base/statistics.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import { blockAt } from "../../engine/block.js";
import { assemble, type Program } from "../../engine/program.js";
import { SCRATCH_BYTES } from "../../engine/thread.js";
import { loadProgram, packUnits, padToPanels } from "../../engine/units.js";
import type { Workspace } from "../../engine/workspace.js";
import { bindKernel } from "../../kernels/bind.js";
import { programOf } from "../../kernels/programs.js";
import { packWeights } from "../../kernels/sums.js";
import { asColumn } from "../../linalg/multiply.js";
import { summedWeights } from "../../network/evaluate.js";
import type { Network } from "../../network/network.js";
import { tailMatrix } from "../../network/polynomial.js";
import { backpropagationTask, scratchPerRow, type LossName } from "./backpropagation.js";
import { addSlopes, toleratesSingle } from "./chain-rule.js";
import { groupsOf } from "./parameters.js";

export type { LossName };

/** Adds half of strengths[i] (parameter i - means[i])² to the summed loss. */
export interface Prior {
  readonly means: Float64Array;
  readonly strengths: Float64Array;
}

interface LossOptions {
  readonly loss?: LossName;
  readonly smoothing?: number;
  readonly prior?: Prior;
}

const TILE_PAIRS = 9600;
// float32 is used for mini-batches of so many rows, whose sampling noise hides its rounding, and
// for networks of at most so many units and inputs, whose packed panels fit in scratch.
const [LEAST_SINGLE_ROWS, MOST_SINGLE_SIZE] = [64, 600];
const PAIRS_PER_PART = 12_000;
const MOST_PARTS = 16;
// Past this a squared width would overflow.
const LARGEST_LOG_WIDTH = 300;

/** Roughly the operations that one row's loss and gradient take. */
export function rowCost({ units, inputs, outputs }: Network): number {
  return (units + 4) * (30 + 4 * inputs + 6 * outputs);
}

function productProgram(): Program {
  const [first, second] = [0, 1].map((register) => ({ register, scale: 1, shift: 0 }));
  return { code: assemble([{ operation: "multiply", target: 1, first, second }], 1) };
}

/** Each instruction is eight numbers, of which the second is the register that it writes. */
function registersOf({ code }: Program): number {
  return 1 + Math.max(...code.filter((_, i) => i % 8 === 1));
}

/** The parts follow from the sizes alone, so the sums do not depend on the number of threads. */
function divideRows(rows: number, units: number) {
  const doublings = Math.floor(Math.log2(1 + (rows * units) / PAIRS_PER_PART));
  const rowsPerPart = padToPanels(rows / Math.min(2 ** doublings, MOST_PARTS));
  return { rowsPerPart, parts: Math.ceil(rows / rowsPerPart) };
}

/**
 * The mean loss per row: half the squared error, or the cross-entropy, plus any penalty. It holds
 * the rows in the workspace. Parameters are laid out as `parametersOf(shape)` lays them out.
 */
export class NetworkLoss {
  readonly shape: Network;
  readonly samples: Samples;
  /** Adds half of this times the weights' squares to the summed loss. */
  readonly smoothing: number;
  readonly prior: Prior | undefined;
  readonly totalWeight: number;
  readonly #workspace: Workspace;
  readonly #fixed;
  readonly #value: Program;
  readonly #slope: Program | undefined;
  readonly #widths: Float64Array;
  readonly #suitsSingle: boolean;

  constructor(
    workspace: Workspace,
    shape: Network,
    samples: Samples,
    { loss = "squared", smoothing = 0, prior }: LossOptions = {},
  ) {
    const { kernel, units, inputs, outputs, degree, normalized } = shape;
    const { x, y, weights = new Float64Array(x.rows).fill(1) } = samples;
    const isGaussian = String(kernel.formula) === String(bindKernel("gaussian", inputs).formula);
    this.shape = shape;
    this.samples = samples;
    this.smoothing = smoothing;
    this.prior = prior;
    this.totalWeight = sum(weights);
    this.#workspace = workspace;
    this.#value = programOf(kernel);
    this.#slope = isGaussian ? undefined : programOf(kernel, "slope");
    this.#widths = new Float64Array(units);

    const padded = padToPanels(units);
    const registers = Math.max(registersOf(this.#value), registersOf(this.#slope ?? this.#value));
    const room = SCRATCH_BYTES / 8 - 8;
    const fitting = room / scratchPerRow(padded, inputs, outputs + Number(normalized), registers);
    if (fitting < 1) {
      const message = `A network of ${counted(units, "unit")} is too large to train by gradient. Use fewer units.`;
      throw new RbfError("too-large", message, { option: "units" });
    }
    const tileRows = clamp(padToPanels(TILE_PAIRS / (padded + 4)), 8, Math.floor(fitting));
    this.#suitsSingle = isGaussian && units + inputs <= MOST_SINGLE_SIZE && tileRows <= fitting / 2;
    this.#fixed = {
      x: workspace.block(x),
      y: workspace.block(y),
      terms: workspace.block(tailMatrix(x, degree)),
      rowWeights: workspace.block(asColumn(weights)).address,
      tileRows,
      productProgram: loadProgram(workspace, productProgram()),
      loss,
    };
  }

  /** The loss on all rows. It overwrites `gradient`, and serves as an `Objective`. */
  *evaluate(parameters: Float64Array, gradient: Float64Array): Steps<number> {
    const { rows } = this.samples.x;
    const size = rowsPerStep(rowCost(this.shape));
    let loss = this.#startSums(parameters, gradient);
    for (let start = 0; start < rows; start += size) {
      if (start > 0) yield;
      const end = Math.min(start + size, rows);
      loss += this.#addRows(parameters, gradient, start, end, 1 / this.totalWeight);
    }
    return loss;
  }

  /** What `evaluate` would give if all the rows were like those from `start` up to `end`. */
  estimate(parameters: Float64Array, gradient: Float64Array, start: number, end: number): number {
    const factor = this.samples.x.rows / (end - start) / this.totalWeight;
    const penalty = this.#startSums(parameters, gradient);
    const mayRound = this.#suitsSingle && end - start >= LEAST_SINGLE_ROWS;
    return penalty + this.#addRows(parameters, gradient, start, end, factor, mayRound);
  }

  #startSums(parameters: Float64Array, gradient: Float64Array): number {
    gradient.fill(0);
    const { centers, units, weights } = this.shape;
    const share = this.smoothing / this.totalWeight;
    let total = 0;
    for (let i = centers.length + units, end = i + weights.length; i < end; i++) {
      gradient[i] = share * parameters[i];
      total += gradient[i] * parameters[i];
    }
    const { prior } = this;
    prior?.strengths.forEach((strength, i) => {
      const offset = parameters[i] - prior.means[i];
      const pull = (strength * offset) / this.totalWeight;
      gradient[i] += pull;
      total += pull * offset;
    });
    return total / 2;
  }

  #addRows(
    parameters: Float64Array,
    gradient: Float64Array,
    start: number,
    end: number,
    factor: number,
    mayRound = false,
  ) {
    const workspace = this.#workspace;
    const { units, inputs, outputs, tail } = this.shape;
    const { centers, widths: logWidths, weights, bias } = groupsOf(this.shape, parameters);
    for (let j = 0; j < units; j++) {
      if (!(Math.abs(logWidths[j]) < LARGEST_LOG_WIDTH)) return Infinity;
      this.#widths[j] = Math.exp(logWidths[j]);
    }
    return workspace.scoped(() => {
      const network = { ...this.shape, centers, widths: this.#widths, weights };
      const lines = summedWeights(network);
      const packed = packUnits(workspace, createMatrix(units, inputs, centers), this.#widths);
      const { parts, rowsPerPart } = divideRows(end - start, units);
      const length = packed.padded * (lines.columns + inputs + 2) + tail.length + 1;
      const sums = blockAt(workspace.reserve(parts * length), parts, length);
      const load = (program: Program) => ({
        address: loadProgram(workspace, program),
        callback: program.callback,
      });
      const job = {
        start,
        end,
        rowsPerPart,
        sums,
        units: packed,
        weights: workspace.block(packWeights(workspace, lines)),
        tail: workspace.block(createMatrix(bias.length / outputs, outputs, bias)).address,
        slopeProgram: this.#slope && load(this.#slope),
        valueProgram: load(this.#value),
        single: mayRound && toleratesSingle(network),
        ...this.#fixed,
      };
      const cost = this.#value.callback ? 0 : (end - start) * rowCost(this.shape);
      workspace.run(backpropagationTask, job, parts, cost);
      const total = workspace.vector(length);
      const ones = workspace.blank(parts).fill(1).byteOffset;
      // prettier-ignore
      workspace.simd.combineRows(total.byteOffset, 0, sums.address, length, parts, ones, 1, length, factor);
      addSlopes(network, total, gradient);
      return total[length - 1];
    });
  }
}

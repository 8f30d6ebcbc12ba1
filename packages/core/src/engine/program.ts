/** In the order of assembly/program.ts. */
export const OPERATIONS = [
  "end",
  "copy",
  "add",
  "multiply",
  "divide",
  "max",
  "exp",
  "log",
  "sqrt",
  // The second operand's shift where the first is positive, otherwise 0.
  "step",
  // The second operand's shift where t is 0, otherwise the first operand.
  "at-zero",
  "callback",
] as const;

export type Operation = (typeof OPERATIONS)[number];

/** scale × register + shift. Register 0 holds t and is never written. */
export interface Operand {
  readonly register: number;
  readonly scale: number;
  readonly shift: number;
}

export interface Instruction {
  readonly operation: Operation;
  readonly target: number;
  readonly first: Operand;
  readonly second: Operand;
}

/** A function of t that the engine can apply to a tile. */
export interface Program {
  readonly code: Float64Array;
  /** The plain function that its callback instruction applies, which keeps it on one thread. */
  readonly callback?: (t: number) => number;
}

/** The values in one register of a tile. */
export const TILE_VALUES = 1024;
/** Registers of a full tile that fit in a thread's scratch with room to spare. */
export const MOST_REGISTERS = 64;

export function assemble(instructions: readonly Instruction[], result: number): Float64Array {
  const words = instructions.flatMap(({ operation, target, first, second }) => [
    OPERATIONS.indexOf(operation),
    target,
    ...[first, second].flatMap(({ register, scale, shift }) => [register, scale, shift]),
  ]);
  return Float64Array.of(...words, 0, result, 0, 0, 0, 0, 0, 0);
}

import type { Formula } from "./formula.js";

/** What solvers must know about a kernel. */
export interface KernelFacts {
  readonly name: string;
  /**
   * `"positive"`: every kernel matrix is positive definite. `"conditional"`: it is once the tail
   * of degree `minDegree` is taken out. `"indefinite"`: no promise, so a slower solver is used.
   */
  readonly definiteness: "positive" | "conditional" | "indefinite";
  /** The least degree of polynomial tail that interpolation needs; -1 for none. */
  readonly minDegree: number;
  /** The value at t = 0. */
  readonly atZero: number;
  /** The t from which the kernel is exactly 0, if there is one. */
  readonly support?: number;
  /** The width only rescales it, so that an interpolant does not depend on the width. */
  readonly scaleFree?: boolean;
}

/**
 * A radial basis function of t = distance² / width². Give `formula` or `evaluate`.
 * By default a kernel is indefinite, needs no tail, and has the value at 0 that it computes there.
 */
export interface Kernel extends Partial<KernelFacts> {
  readonly name: string;
  readonly description?: string;
  /** Runs at full speed, is saved in the model and can be exported. */
  readonly formula?: Formula | ((inputs: number) => Formula);
  /** Values of the names in the formula. */
  readonly parameters?: Readonly<Record<string, number>>;
  /** A plain function: slower, and needed again when a model is loaded. */
  readonly evaluate?: (t: number) => number;
  /** The derivative of `evaluate` with respect to t; by default a finite difference. */
  readonly derivative?: (t: number) => number;
}

/** A kernel fixed for a number of inputs, with its parameters put in: what a network holds. */
export type BoundKernel = KernelFacts &
  (
    | { readonly formula: Formula; readonly evaluate?: undefined }
    | {
        readonly formula?: undefined;
        readonly evaluate: (t: number) => number;
        readonly derivative?: (t: number) => number;
      }
  );

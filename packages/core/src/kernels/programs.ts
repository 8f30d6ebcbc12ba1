import type { Program } from "../engine/program.js";
import { compileExpression, compileFunction } from "./compile.js";
import { derivative, valueAt } from "./formula.js";
import type { BoundKernel } from "./kernel.js";

/** The kernel itself, or its derivative with respect to t. */
export type KernelPart = "value" | "slope";

// Near the cube root of the machine epsilon, which is best for a central difference.
const RELATIVE_STEP = 1e-5;
const compiled = new WeakMap<BoundKernel, Partial<Record<KernelPart, Program>>>();

// Where the slope at t = 0 is infinite it is taken as 0: it only ever multiplies x - c, which is 0.
function compile(kernel: BoundKernel, part: KernelPart): Program {
  const { formula, atZero } = kernel;
  if (formula !== undefined) {
    return part === "value"
      ? compileExpression(formula, atZero)
      : compileExpression(derivative(formula));
  }
  const { evaluate } = kernel;
  if (part === "value") return compileFunction((t) => (t === 0 ? atZero : evaluate(t)));
  const slope =
    kernel.derivative ??
    ((t: number) => {
      const step = RELATIVE_STEP * t;
      return (evaluate(t + step) - evaluate(t - step)) / (2 * step);
    });
  return compileFunction((t) => (t === 0 ? 0 : slope(t)));
}

/** The engine's program for a kernel, compiled once. */
export function programOf(kernel: BoundKernel, part: KernelPart = "value"): Program {
  let programs = compiled.get(kernel);
  if (!programs) compiled.set(kernel, (programs = {}));
  return (programs[part] ??= compile(kernel, part));
}

/** One value of a kernel, for questions about its shape. Use the engine for many. */
export function kernelValue(kernel: BoundKernel, t: number): number {
  if (t === 0) return kernel.atZero;
  return kernel.formula === undefined ? kernel.evaluate(t) : valueAt(kernel.formula, t);
}

/** Whether a unit is a bump: greatest at its center, and fading with distance. */
export function isLocal(kernel: BoundKernel): boolean {
  const [near, far, farther] = [0.25, 1e4, 1e8].map((t) => Math.abs(kernelValue(kernel, t)));
  return near < kernel.atZero && far <= near && farther <= far && farther < kernel.atZero / 2;
}

/** A t past which the kernel stays below `share` of its value at 0; Infinity if there is none. */
export function kernelReach(kernel: BoundKernel, share: number): number {
  if (kernel.support !== undefined) return kernel.support;
  if (!isLocal(kernel)) return Infinity;
  let reach = Infinity;
  for (let t = 1e5; t > 1e-3 && Math.abs(kernelValue(kernel, t)) <= share * kernel.atZero; t /= 1.2)
    reach = t;
  return reach;
}

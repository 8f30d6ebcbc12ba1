import { findNamed, RbfError, suggest } from "../base/errors.js";
import { kernels } from "./built-in.js";
import { formulaFault, substitute, valueAt, type Formula } from "./formula.js";
import type { BoundKernel, Kernel } from "./kernel.js";

/** Looks up a name, which may set parameters: `"inverse-multiquadric:exponent=1.5"`. */
export function findKernel(text: string, known: readonly Kernel[] = kernels): Kernel {
  const [name, ...settings] = text.split(":");
  const kernel = findNamed(known, name, "kernel", "kernel");
  if (settings.length === 0) return kernel;
  const parameters = { ...kernel.parameters };
  for (const setting of settings) {
    const [key, value] = setting.split("=");
    if (!Object.hasOwn(parameters, key)) {
      const message = `Kernel "${name}" has no parameter "${key}". ${suggest(key, Object.keys(parameters))}`;
      throw new RbfError("bad-option", message, { option: "kernel" });
    }
    parameters[key] = value ? Number(value) : NaN;
    if (!Number.isFinite(parameters[key])) {
      const message = `"${setting}" gives no number. Write it as ${name}:${key}=1.5.`;
      throw new RbfError("bad-option", message, { option: "kernel" });
    }
  }
  return { ...kernel, parameters };
}

/** Checks a kernel, or finds it by name, and fixes it for a number of inputs. */
export function bindKernel(given: string | Kernel, inputs: number): BoundKernel {
  const kernel = typeof given === "string" ? findKernel(given) : given;
  const { name, definiteness = "indefinite", minDegree = -1, support, scaleFree } = kernel;
  const refuse = (fault: string) =>
    new RbfError("bad-plugin", `Kernel "${name}" cannot be used: ${fault}.`, { option: "kernel" });
  if (typeof name !== "string" || name === "") throw refuse("it needs a name");

  let body;
  let at: (t: number) => number;
  if (kernel.formula !== undefined) {
    const written = typeof kernel.formula === "function" ? kernel.formula(inputs) : kernel.formula;
    const values = { ...kernel.parameters, inputs };
    const fault = formulaFault(written, ["t", ...Object.keys(values)]);
    if (fault) throw refuse(`in its formula, ${fault}`);
    const formula = substitute(written, values) as Formula;
    body = { formula };
    at = (t) => valueAt(formula, t);
  } else if (typeof kernel.evaluate === "function") {
    body = { evaluate: kernel.evaluate, derivative: kernel.derivative };
    at = kernel.evaluate;
  } else throw refuse("it needs a formula or an evaluate function");

  const atZero = Number.isFinite(at(0)) ? at(0) : kernel.atZero;
  if (atZero === undefined || !Number.isFinite(atZero)) {
    throw refuse("it has no finite value at t = 0; state one as atZero");
  }
  if (!Number.isFinite(at(0.5))) throw refuse("it has no finite value at t = 0.5; check its terms");
  if (definiteness === "positive" && !(Math.abs(at(0.5)) < atZero)) {
    throw refuse("a positive definite kernel is greatest at t = 0; check its parameters");
  }
  const extras = { ...(support !== undefined && { support }), ...(scaleFree && { scaleFree }) };
  return { name, definiteness, minDegree, atZero, ...extras, ...body };
}

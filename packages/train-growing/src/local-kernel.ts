import { RbfError, type BoundKernel, type Kernel } from "@rbf/core";
import { bindKernel, isLocal } from "@rbf/core/fitting";

/** A network can grow a unit at a time only if each unit leaves the far parts of the fit alone. */
export function localKernel(kernel: string | Kernel, inputs: number): BoundKernel {
  const bound = bindKernel(kernel, inputs);
  if (isLocal(bound)) return bound;
  const message = `Kernel "${bound.name}" does not fade with distance, so a new unit would change the fit everywhere. Use one that does, such as "gaussian", or trainer "ols".`;
  throw new RbfError("unsupported", message, { option: "kernel" });
}

import { RbfError, type Matrix } from "@rbf/core";
import {
  cholesky,
  mirrorUpper,
  NormalEquations,
  requireMemory,
  termCount,
  type Block,
  type Layer,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

// Keeps the factor meaningful where units or the tail's terms all but repeat one another.
const FIRST_JITTER = 1e-11;

/** H'H and H'y in the workspace, where H holds the tail's terms and then the activations. */
export function* normalEquations(
  workspace: Workspace,
  { x, y, weights }: Samples,
  layer: Layer,
  degree: number,
): Steps<{ gram: Matrix; rightSide: Matrix }> {
  const size = termCount(x.columns, degree) + layer.centers.rows;
  requireMemory(3 * 8 * size * size, "Comparing every pair of units", "Use a smaller model.");
  const equations = yield* NormalEquations.of(workspace, { x, y, weights }, layer, degree);
  const [gram, rightSide] = [equations.gram(), equations.rightSide()];
  mirrorUpper(gram);
  return { gram, rightSide };
}

/** The Cholesky factor, in the workspace, of H'H with a ridge on all but the first `terms` columns. */
export function* factorWithRidge(
  workspace: Workspace,
  gram: Matrix,
  terms: number,
  ridge: number,
): Steps<Block> {
  const mark = workspace.mark();
  for (let jitter = FIRST_JITTER; jitter < 1; jitter *= 100) {
    const system = workspace.copy(gram);
    for (let i = 0, at = 0; i < gram.rows; i++, at += gram.rows + 1) {
      system.data[at] += (i < terms ? 0 : ridge) + jitter * (gram.data[at] || 1);
    }
    const upper = yield* cholesky(workspace, system);
    if (upper) return upper;
    workspace.release(mark);
  }
  throw new RbfError("numerical", "The units' activations are not finite. Try the default scale.");
}

// Whether a unit on each row lowers the held-out error enough to be worth giving the rows away.
import type { Matrix, Problem, WarpTransform } from "@rbf/core";
import { sum } from "@rbf/core/fitting";
import { undoTransforms, type HeldOutputs } from "@rbf/core/internal";
import { WORTH_THE_ROWS } from "./solve/system.js";

/** Held-out outputs on some of the problem's rows. */
type Tested = HeldOutputs & { readonly rows: Int32Array };

/** It must do so for some target, in its own units, either away from the rows or beside them. */
export function isWorthItsRows(
  { y, weights, task }: Problem,
  warps: readonly WarpTransform[],
  full: Tested,
  rival: Tested,
): boolean {
  const inFull = new Set(full.rows);
  const shared = new Set(rival.rows.filter((row) => inFull.has(row)));
  const squaresOf = ({ rows }: Tested, outputs: Matrix) => {
    const squares = new Float64Array(y.columns);
    outputs.data.forEach((output, at) => {
      const [row, o] = [rows[Math.floor(at / y.columns)], at % y.columns];
      const error = y.data[row * y.columns + o] - undoTransforms(warps, o, output);
      if (shared.has(row)) squares[o] += (weights?.[row] ?? 1) * error ** 2;
    });
    return task === "classification" ? [sum(squares)] : [...squares];
  };
  return (["outputs", "besideOutputs"] as const).some((kind) => {
    const [own, rivals] = [full, rival].map((of) => squaresOf(of, of[kind] ?? of.outputs));
    return own.some((squares, o) => !(squares >= WORTH_THE_ROWS * rivals[o]));
  });
}

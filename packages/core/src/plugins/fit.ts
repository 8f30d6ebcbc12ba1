// Reads what a trainer returned.
import { firstNonFinite, pickRows, range, rowOf, type Matrix } from "../base/matrix.js";
import type { Predictor } from "../network/predictor.js";
import type { Fit } from "./trainer.js";

export function asFit(result: Fit | Predictor): Fit {
  return typeof result === "object" && "kind" in result ? { predictor: result } : result;
}

/** The held-out rows that have finite outputs, if there are any. */
export function usableHeldOut({ heldOut }: Fit) {
  if (!heldOut) return undefined;
  const { outputs, besideOutputs, rows = range(outputs.rows) } = heldOut;
  const isFinite = (values?: Matrix, row?: number) =>
    !values || firstNonFinite(row === undefined ? values.data : rowOf(values, row)) < 0;
  if (isFinite(outputs) && isFinite(besideOutputs))
    return rows.length > 0 ? { ...heldOut, rows } : undefined;
  const kept = range(outputs.rows).filter(
    (i) => isFinite(outputs, i) && isFinite(besideOutputs, i),
  );
  if (kept.length === 0) return undefined;
  const beside = besideOutputs && pickRows(besideOutputs, kept);
  return {
    ...heldOut,
    rows: kept.map((i) => rows[i]),
    outputs: pickRows(outputs, kept),
    besideOutputs: beside,
  };
}

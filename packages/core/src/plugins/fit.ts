// Reads what a trainer returned.
import { firstNonFinite, pickRows, range, rowOf } from "../base/matrix.js";
import type { Predictor } from "../network/predictor.js";
import type { Fit } from "./trainer.js";

export function asFit(result: Fit | Predictor): Fit {
  return typeof result === "object" && "kind" in result ? { predictor: result } : result;
}

/** The held-out rows that have finite outputs, if there are any. */
export function usableHeldOut({ heldOut }: Fit): Required<NonNullable<Fit["heldOut"]>> | undefined {
  if (!heldOut) return undefined;
  const { method, outputs, rows = range(outputs.rows) } = heldOut;
  if (firstNonFinite(outputs.data) < 0)
    return rows.length > 0 ? { method, rows, outputs } : undefined;
  const kept = range(outputs.rows).filter((i) => firstNonFinite(rowOf(outputs, i)) < 0);
  if (kept.length === 0) return undefined;
  return { method, rows: kept.map((i) => rows[i]), outputs: pickRows(outputs, kept) };
}

import { isFreeText, isIdentifier, isRowCounter } from "./identifiers.js";
import { findLevels } from "./levels.js";
import type { Column } from "./table.js";

/** Why a column is unlikely to be what someone wants to predict, if it is. */
export function doubtAboutTarget(column: Column): string | undefined {
  const { name, type, values } = column;
  const filled =
    type === "text"
      ? values.filter((value) => value !== null)
      : values.filter((value) => !Number.isNaN(value));
  if (2 * filled.length < values.length) return "is mostly empty";
  if (type === "date") return "holds dates";
  if (type !== "text") return isRowCounter(name, values) ? "looks like an identifier" : undefined;
  const levels = findLevels(column);
  if (levels.length === 1) return "shows only one value";
  if (isFreeText(name, levels)) return "is free text";
  return isIdentifier(name, levels, values.length) ? "looks like an identifier" : undefined;
}

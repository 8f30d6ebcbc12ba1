import { RbfError } from "../../base/errors.js";
import type { ModelDefinition } from "../definition.js";
import { checksumOf, isNumeric, visitLeaves } from "./checksum.js";

export const FORMAT = "rbf-model";
export const VERSION = 2;

// A number takes about 20 characters, and JavaScript's strings end at 2^29.
const MOST_JSON_NUMBERS = 2e7;

/** Covers the whole file but the report, on which no prediction depends. */
export function modelChecksum(content: object): number {
  return checksumOf({ ...content, checksum: undefined, report: undefined });
}

export function fileContent(definition: ModelDefinition): object {
  const head = { format: FORMAT, version: VERSION };
  return { ...head, checksum: modelChecksum({ ...head, ...definition }), ...definition };
}

/** A copy with lists for typed arrays, and without functions or undefined fields. */
export function toPlainJson(content: object): object {
  let numbers = 0;
  visitLeaves(content, (leaf) => {
    if (isNumeric(leaf)) numbers += typeof leaf === "number" ? 1 : leaf.length;
  });
  if (numbers > MOST_JSON_NUMBERS) {
    const message = `The model holds ${numbers} numbers, too many for a JSON string. Save model.toBytes() instead.`;
    throw new RbfError("too-large", message);
  }
  const copy = (value: unknown): unknown => {
    if (value instanceof Float64Array) return Array.from(value);
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).filter(
      ([, field]) => field !== undefined && typeof field !== "function",
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, copy(field)]));
  };
  return copy(content) as object;
}

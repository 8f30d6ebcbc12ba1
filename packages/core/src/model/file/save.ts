import { RbfError } from "../../base/errors.js";
import type { ModelDefinition } from "../definition.js";

export const FORMAT = "rbf-model";
export const VERSION = 1;

// A number takes about 20 characters, and JavaScript's strings end at 2^29.
const MOST_JSON_NUMBERS = 2e7;

/** Each typed array within a value, and each other number as a list of one. */
function* numbersIn(value: unknown): Generator<ArrayLike<number>> {
  if (value instanceof Float64Array) yield value;
  else if (typeof value === "number") yield [value];
  else if (typeof value === "object" && value !== null) {
    for (const child of Object.values(value)) yield* numbersIn(child);
  }
}

/** The sum of an FNV-style hash of each list's 32-bit halves. It catches numbers changed in transit. */
export function checksumOf(value: unknown): number {
  const bits = new DataView(new ArrayBuffer(8));
  let total = 0;
  for (const values of numbersIn(value)) {
    let hash = 0x811c9dc5;
    for (let i = 0; i < values.length; i++) {
      // Adding 0 turns -0 into 0, as JSON does.
      bits.setFloat64(0, values[i] + 0);
      hash = Math.imul(hash ^ bits.getInt32(0), 0x01000193);
      hash = Math.imul(hash ^ bits.getInt32(4), 0x01000193);
      // A product carries only upward, so without this two changed signs would cancel.
      hash ^= hash >>> 15;
    }
    total = (total + hash) >>> 0;
  }
  return total;
}

/** No prediction depends on the report, so it may be edited. */
export function modelChecksum(definition: ModelDefinition): number {
  return checksumOf({ ...definition, report: undefined });
}

export function fileContent(definition: ModelDefinition): object {
  return { format: FORMAT, version: VERSION, checksum: modelChecksum(definition), ...definition };
}

/** A copy with lists for typed arrays, and without functions or undefined fields. */
export function toPlainJson(content: object): object {
  let numbers = 0;
  for (const values of numbersIn(content)) numbers += values.length;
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

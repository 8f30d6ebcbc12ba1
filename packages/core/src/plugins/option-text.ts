// Options as people type them, in a flag or in a form.
import { plainSpelling } from "../table/cells.js";
import type { JsonSchema } from "./options.js";

/** `name=value` as its two parts. A name may itself hold "=". */
export function splitAssignment(text: string): [name: string, value: string] | undefined {
  const at = text.lastIndexOf("=");
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : undefined;
}

/** What the text means under the schema. Text that means nothing is left for the schema to refuse. */
export function parseOptionText(text: string, schema: JsonSchema): unknown {
  const types = [schema.type ?? []].flat();
  if (schema.anyOf) {
    // "3" is a number before it is a list of one.
    const readings = schema.anyOf
      .filter(({ type }) => type !== "array" || !/^[^,]*$/.test(text) || !hasScalar(schema))
      .map((choice) => parseOptionText(text, choice));
    const isNamed = schema.anyOf.some((each) => each.const === text || each.enum?.includes(text));
    const index = readings.findIndex((reading) => reading !== text);
    return isNamed || index < 0 ? text : readings[index];
  }
  const isCompound =
    types.includes("array") || types.includes("object") || schema.format === "rows";
  if (/^[[{]/.test(text) && isCompound) {
    try {
      return JSON.parse(text) as unknown;
    } catch {
      return text;
    }
  }
  if (types.includes("array")) {
    const parts = text === "" ? [] : text.split(",");
    const item = (i: number) => schema.prefixItems?.[i] ?? (schema.items || {});
    return parts.map((part, i) => parseOptionText(part.trim(), item(i)));
  }
  if (types.includes("object")) {
    const pairs = text.split(",").map(splitAssignment);
    if (!pairs.every((pair) => pair !== undefined)) return text;
    const field = (key: string): JsonSchema =>
      schema.properties?.[key] ?? Object(schema.additionalProperties);
    return Object.fromEntries(
      pairs.map(([key, value]) => [key, parseOptionText(value, field(key))]),
    );
  }
  if (types.includes("null") && /^(|null|none)$/.test(text)) return null;
  if (types.includes("boolean") && /^(true|false)$/.test(text)) return text === "true";
  const isNumeric = types.length === 0 || types.includes("number") || types.includes("integer");
  const number = isNumeric ? plainSpelling.number(text) : NaN;
  return Number.isFinite(number) ? number : text;
}

function hasScalar({ anyOf = [] }: JsonSchema): boolean {
  return anyOf.some(({ type }) => type === "number" || type === "integer");
}

// From an option as typed to its value. Core does the checking, and names the option at fault.
import type { JsonSchema, OptionDescription } from "@rbf/core";
import { parseOptionText } from "@rbf/core/internal";
import type { Values } from "../protocol.js";
import type { Texts } from "./settings.js";

/** The schema itself, or each of its alternatives. */
export function formsOf(schema: JsonSchema): readonly JsonSchema[] {
  return schema.anyOf?.flatMap(formsOf) ?? [schema];
}

export function parseValues(texts: Texts, known: readonly OptionDescription[]): Values {
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name,
      parseOptionText(text.trim(), known.find((option) => option.name === name) ?? {}),
    ]),
  );
}

const LADDER = [1, 1.5, 2, 3, 5, 7];
const MOST_COUNTED_SINGLY = 20;

/** The next round value up or down, within the schema's limits. */
export function nudge(value: number | undefined, direction: 1 | -1, schema: JsonSchema): number {
  const {
    minimum = -Infinity,
    maximum = Infinity,
    exclusiveMinimum = -Infinity,
    exclusiveMaximum = Infinity,
  } = schema;
  const isWhole = schema.type === "integer";
  let next: number;
  if (value === undefined) next = isWhole ? 1 : 0.1;
  else if (value < 0 || (isWhole && value + direction <= MOST_COUNTED_SINGLY))
    next = value + direction;
  else if (value === 0) next = 0.01 * direction;
  else {
    const decade = Math.floor(Math.log10(value));
    const rungs = [-1, 0, 1].flatMap((shift) =>
      LADDER.map((rung) => Number(`${rung}e${decade + shift}`)),
    );
    next =
      direction > 0 ? rungs.find((rung) => rung > value)! : rungs.findLast((rung) => rung < value)!;
  }
  const isAllowed = next > exclusiveMinimum && next < exclusiveMaximum;
  return Math.min(Math.max(isAllowed ? next : (value ?? next), minimum), maximum);
}

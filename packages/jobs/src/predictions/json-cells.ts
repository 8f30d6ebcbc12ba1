// The cells of a text file as JSON, which must say of each whether it is a number.
import type { Model } from "@rbf/core";
import { cellText, labelKey } from "@rbf/core/internal";

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

const isJsonNumber = (text: string) => JSON_NUMBER.test(text);
/** 007, 1.10, 12e3 and long serial numbers would come back from a parser as something else. */
const survivesParsing = (text: string) => String(Number(text)) === text && isJsonNumber(text);

/**
 * Gives a function that turns rows into JSON, cell by cell and with each cell's own characters.
 * A column has numbers if the model says so, or if all of its `first` cells survive as numbers.
 */
export function createJsonQuoter(
  model: Model,
  header: readonly string[],
  first: readonly string[][],
) {
  const known = [...model.inputColumns, ...model.targetColumns];
  const numeric = new Set(
    known.filter(({ type }) => type === "number").map(({ name }) => labelKey(name)),
  );
  const isNumber = header.map((name, j) => {
    if (numeric.has(labelKey(name))) return isJsonNumber;
    const hasNumbers = first.every((row) => survivesParsing(row[j]) || cellText(row[j]) === null);
    return hasNumbers ? survivesParsing : () => false;
  });
  const toJson = (text: string, j: number) =>
    text === "" ? "null" : isNumber[j](text) ? text : JSON.stringify(text);
  return (rows: readonly string[][]) => rows.map((row) => row.map(toJson));
}

// Everything in which files of format version 1 differ from today's. Their fields are a subset of
// today's, so the same code reads them.
import { ANY_UNIT } from "../../table/units.js";
import type { ModelDefinition } from "../definition.js";
import { hashNumbers, isNumeric, visitLeaves } from "./checksum.js";

/** The sum of a hash of each array, and of each other number, outside the report. */
export function modelChecksumOfVersion1(definition: ModelDefinition): number {
  let total = 0;
  visitLeaves({ ...definition, report: undefined }, (leaf) => {
    if (isNumeric(leaf)) total = (total + hashNumbers(leaf)) >>> 0;
  });
  return total;
}

/** One hash of all the numbers. */
export function learnerChecksumOfVersion1(content: unknown): number {
  let hash = hashNumbers(null);
  visitLeaves(content, (leaf) => (hash = hashNumbers(leaf, hash)));
  return hash >>> 0;
}

/** Version 1 recorded no units, so a column of numbers may have had any. */
export function migrateVersion1(definition: ModelDefinition): ModelDefinition {
  const { columns, target } = definition;
  const unknown = { unit: ANY_UNIT };
  return {
    ...definition,
    columns: columns.map((input) => (input.type === "number" ? { ...input, ...unknown } : input)),
    target: { ...target, columns: target.names.map(() => unknown) },
  };
}

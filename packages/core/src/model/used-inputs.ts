import type { Model } from "./model.js";

/** The inputs that have a part in the result: a constant one has none. */
export function usedInputs({ inputNames, report }: Model): string[] {
  const constant = report.repairs.filter(({ kind }) => kind === "constant-column");
  return inputNames.filter((name) => !constant.some(({ column }) => column === name));
}

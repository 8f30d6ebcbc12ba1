// The examples of a first fit, after the repairs that decide how a model reads its rows.
import type { CheckedData } from "../data/checked-data.js";
import { examplesOf, type Examples } from "../data/examples.js";
import type { CommonOptions } from "../plugins/common-options.js";
import { withoutNoDataCodes } from "./no-data-codes.js";
import { withWrappingInputs } from "./wrapping-inputs.js";

/** Folds are to be taken from the `data` returned, since a part might not show a code for what it is. */
export function learnExamples(
  given: CheckedData,
  options: CommonOptions = {},
): { data: CheckedData; examples: Examples } {
  const { data, repairs } = options.keepCodes
    ? { data: given, repairs: [] }
    : withoutNoDataCodes(given, options.task === "classification");
  const examples = withWrappingInputs(examplesOf(data, options.task), data, options);
  return { data, examples: { ...examples, repairs: [...repairs, ...examples.repairs] } };
}

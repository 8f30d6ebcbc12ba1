// Parsers of the values that the commands' own flags take.
import { plainSpelling } from "@rbf/core/internal";
import { InvalidArgumentError } from "commander";

function numberParser(accepts: (value: number) => boolean, wanted: string) {
  return (text: string): number => {
    const value = plainSpelling.number(text.trim());
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

export const wholeNumber = (least: number, most = Infinity) =>
  numberParser(
    (value) => Number.isInteger(value) && value >= least && value <= most,
    `a whole number from ${least}${most < Infinity ? ` to ${most}` : ""}`,
  );

export const positiveNumber = numberParser((value) => value > 0, "a number above 0");

export const share = numberParser(
  (value) => value > 0 && value < 1,
  "a number between 0 and 1, such as 0.9",
);

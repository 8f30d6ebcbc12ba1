import { DEFAULT_LEVEL } from "@rbf/jobs";
import type { RbfCommand } from "../program/command.js";
import { share } from "../program/values.js";

export function addResultFlags(command: RbfCommand): void {
  command
    .option("--interval [level]", `add lower_ and upper_ columns (level: ${DEFAULT_LEVEL})`, share)
    .option("--deviation", "add a deviation_ column: the standard deviation of the fit itself")
    .option("--probabilities", "add a probability_ column for each class")
    .option("--outside", "add a column that is true for rows outside the training data");
}

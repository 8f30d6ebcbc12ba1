import type { KnownColumn } from "../table/table.js";
import type { Target } from "./definition.js";

/** The targets as columns to expect in a table. */
export function targetColumnsOf({ names, classes, columns }: Target): KnownColumn[] {
  const areLabels = classes?.some((label) => typeof label !== "number");
  return names.map((name, j) => ({
    name,
    type: "number",
    ...columns?.[j],
    ...(areLabels && { type: "category", levels: classes!.map(String) }),
  }));
}

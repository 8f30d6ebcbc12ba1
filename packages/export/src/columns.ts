// What exported code must know of a model's columns to read a row as the model does.
import type { InputColumn, Target } from "@rbf/core";
import { unitOfColumn } from "@rbf/core/internal";

export function describeColumn(column: InputColumn) {
  const { name, type, missing } = column;
  return column.type === "category"
    ? { name, type, missing, levels: column.levels }
    : {
        name,
        type,
        missing,
        fill: column.fill,
        unit: type === "date" ? undefined : unitOfColumn(column),
      };
}

/** A list of plain numbers must be whole. Any other row is read as a record. */
export function takesEmptyInLists(columns: readonly InputColumn[]): boolean {
  return columns.some(({ type }) => type !== "number");
}

/** How many numbers a prediction has: one for each target, or a score for each class. */
export function resultCount({ names, classes }: Target): number {
  return (classes ?? names).length;
}

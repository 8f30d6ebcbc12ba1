import type { Model, Table } from "@rbf/core";
import { counted, findColumn, labelKey, usedInputs } from "@rbf/core/fitting";

/** Counts the cells for which the model had to use what it learned in training. */
export function createGapCounter(model: Model) {
  const used = new Set(usedInputs(model));
  const inputs = model.definition.columns.filter(({ name }) => used.has(name));
  const gaps = inputs.map((input) => ({
    input,
    levels: new Set(input.type === "category" ? input.levels.map(labelKey) : []),
    empty: 0,
    unseen: 0,
    example: "",
  }));
  return {
    add(table: Table) {
      for (const gap of gaps) {
        for (const value of findColumn(table, gap.input.name).values) {
          if (value === null || Number.isNaN(value)) gap.empty++;
          else if (typeof value === "string" && !gap.levels.has(labelKey(value))) {
            if (gap.unseen++ === 0) gap.example = value;
          }
        }
      }
    },
    notices(): string[] {
      const notices: string[] = [];
      for (const { input, empty, unseen, example } of gaps) {
        const stand = input.type === "category" ? "a mix of its categories" : "its training mean";
        const cells = (count: number, kind: string) => `${counted(count, kind)} of "${input.name}"`;
        if (empty > 0) notices.push(`Filled ${cells(empty, "empty cell")} with ${stand}.`);
        if (unseen > 0) {
          notices.push(`Took ${cells(unseen, "unseen value")}, such as "${example}", as ${stand}.`);
        }
      }
      return notices;
    },
  };
}

import type { Model, Table } from "@rbf/core";
import { counted, findColumn, levelMatcher, usedInputs } from "@rbf/core/fitting";

/** Counts the cells for which the model had to use what it learned in training. */
export function createGapCounter(model: Model) {
  const used = new Set(usedInputs(model));
  const inputs = model.definition.columns.filter(({ name }) => used.has(name));
  const gaps = inputs.map((input) => ({
    input,
    levelOf: levelMatcher(input.type === "category" ? input.levels : []),
    empty: 0,
    unseen: 0,
    example: "",
  }));
  return {
    add(table: Table) {
      for (const gap of gaps) {
        // Matching a label costs far more than looking it up.
        const isUnseen = new Map<string, boolean>();
        for (const value of findColumn(table, gap.input.name).values) {
          if (value === null || Number.isNaN(value)) gap.empty++;
          else if (typeof value === "string") {
            if (!isUnseen.has(value)) isUnseen.set(value, gap.levelOf(value) < 0);
            if (isUnseen.get(value) && gap.unseen++ === 0) gap.example = value;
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

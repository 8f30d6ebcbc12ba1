import type { Model, Table } from "@rbf/core";
import { counted, findColumn, levelMatcher, usedInputs } from "@rbf/core/internal";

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
        const column = findColumn(table, gap.input.name);
        if (column.type !== "text") {
          for (let i = 0; i < table.rows; i++) if (Number.isNaN(column.values[i])) gap.empty++;
          continue;
        }
        // Matching a label costs far more than counting it.
        const counts = new Map<string | null, number>();
        for (const label of column.values) counts.set(label, (counts.get(label) ?? 0) + 1);
        for (const [label, count] of counts) {
          if (label === null) gap.empty += count;
          else if (gap.levelOf(label) < 0) {
            gap.unseen += count;
            gap.example ||= label;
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

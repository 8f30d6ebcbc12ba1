// The rows that a moment is scored on and drawn with.
import type { Table } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { pickTableRows } from "@rbf/core/internal";
import type { Advance, Study, View } from "../protocol.js";
import type { SceneDataset } from "../scenes/datasets.js";
import { registry } from "./registry.js";

const RECENT_ROWS = 80;

export interface Sight {
  readonly training: Table;
  readonly test?: Table;
  readonly spans?: View["spans"];
  readonly truth?: (row: ArrayLike<number>) => number;
}

/** At most `most` rows, evenly spaced. */
export function evenRows(table: Table, most: number): Table {
  if (table.rows <= most) return table;
  return pickTableRows(
    table,
    range(most).map((i) => (i * table.rows) / most),
  );
}

/** The table with its target replaced by a function of the other columns. */
export function withTruth(table: Table, target: string, truth: (row: number[]) => number): Table {
  const inputs = table.columns.filter(({ name }) => name !== target);
  const values = Float64Array.from(range(table.rows), (row) =>
    truth(inputs.map((input) => Number(input.values[row]))),
  );
  return { ...table, columns: [...inputs, { name: target, type: "number", values }] };
}

/** A drifting target is judged as it stands at that step, beside the latest rows. */
export function sightOf(study: Study, { step, total }: Advance, most: number): Sight {
  const { training, test, target } = study;
  const dataset: Partial<SceneDataset> = study.dataset ? registry.dataset(study.dataset) : {};
  const isAsGiven = study.ignore.length === 0 && dataset.target?.[0] === target[0];
  const { truthAt, spans } = dataset;
  if (truthAt && test && isAsGiven) {
    const seen = total === training.rows ? Math.max(step, 1) : training.rows;
    const truth = (row: ArrayLike<number>) => truthAt(row, seen / training.rows);
    const recent = range(seen).slice(-RECENT_ROWS);
    return {
      training: pickTableRows(training, recent),
      test: withTruth(test, target[0], truth),
      truth,
      spans,
    };
  }
  return {
    training: evenRows(training, most),
    test: test && evenRows(test, most),
    spans,
    truth: isAsGiven ? dataset.truth?.bind(dataset) : undefined,
  };
}

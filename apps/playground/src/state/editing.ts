// Adding, moving and deleting training rows.
import { batch, effect, signal } from "@preact/signals";
import type { Column, Label, Table } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { pickTableRows } from "@rbf/core/internal";
import type { Figure } from "@rbf/plot";
import { isDragging } from "./job.js";
import { source } from "./source.js";
import { hurryNextRun } from "./player.js";
import { edits, setEdits, study } from "./study.js";

export type Cells = ReadonlyMap<string, Label>;

/** The training row that is picked. */
export const selected = signal<number>();
/** The target of the points that are added to a map, as typed. */
export const brush = signal("");

effect(() => {
  if (source.value) [selected.value, brush.value] = [undefined, ""];
});

export function setDragging(is: boolean): void {
  hurryNextRun();
  isDragging.value = is;
}

/** Sets some cells of a row. A row past the end is added, with its other cells empty. */
function withCells(table: Table, row: number, cells: Cells): Table {
  const rows = Math.max(table.rows, row + 1);
  const columns = table.columns.map((column): Column => {
    const cell = cells.get(column.name) ?? column.values[row];
    if (column.type === "text") {
      const values = [...column.values];
      values[row] = cell == null ? null : String(cell);
      return { ...column, values };
    }
    const values = new Float64Array(rows);
    values.set(column.values);
    values[row] = Number(cell);
    return { ...column, values };
  });
  return { rows, columns };
}

/** With `amends`, this continues the last edit, so that one undo takes back a whole drag. */
function record(table: Table, { x, y }: Figure, amends: boolean): void {
  const earlier = edits.value?.tables ?? [];
  batch(() => {
    hurryNextRun();
    const tables = [...(amends ? earlier.slice(0, -1) : earlier), table];
    const axes = JSON.stringify([study.value!.target, study.value!.ignore]);
    setEdits({ tables, spans: { x: x.span, y: y.span }, axes });
  });
}

export function setPoint(row: number, cells: Cells, figure: Figure, amends: boolean): void {
  record(withCells(study.value!.training, row, cells), figure, amends);
  selected.value = row;
}

export function deletePoint(row: number, figure: Figure): void {
  const { training } = study.value!;
  const kept = range(training.rows).filter((each) => each !== row);
  if (kept.length > 0) record(pickTableRows(training, kept), figure, false);
  selected.value = undefined;
}

export function undoEdit(): void {
  batch(() => {
    hurryNextRun();
    selected.value = undefined;
    setEdits(edits.value && { ...edits.value, tables: edits.value.tables.slice(0, -1) });
  });
}

// A sample of a stream, of bounded size, that everything but the final weights is learned from.
import { RbfError } from "../../base/errors.js";
import { createMatrix, type Matrix } from "../../base/matrix.js";
import type { Random } from "../../base/random.js";
import { clamp } from "../../base/statistics.js";
import { rowCount, type CheckedData } from "../../data/checked-data.js";
import { MOST_CLASSES } from "../../data/classes.js";
import type { Targets } from "../../data/training-data.js";
import { columnType } from "../../table/column-type.js";
import { notationOf } from "../../table/notation.js";
import { readCells } from "../../table/read-cells.js";
import type { Column, Label, Notation } from "../../table/table.js";
import { requireSameUnit } from "../../table/units.js";
import { columnsOf, type BatchColumn } from "./batch.js";

// The sample holds about `MOST_CELLS` cells, which bounds its memory, within these numbers of rows.
const [LEAST_ROWS, MOST_ROWS] = [5000, 50_000];
const MOST_CELLS = 2e6;

type Cell = Label | null | undefined;

interface Row {
  /** Its place among the stream's rows. */
  readonly index: number;
  readonly weight: number;
  /** By the columns' positions. */
  readonly cells: Cell[];
}

/** What has been seen of a column, with a row to witness each fact. */
interface Seen {
  readonly name: string;
  readonly position: number;
  readonly isTarget: boolean;
  notation: Notation & { readonly verbatim?: boolean };
  /** The types that it had in batches where it was not empty. */
  readonly types: Set<Column["type"]>;
  /** The first row with each label, and the first with none. */
  readonly labels: Map<Cell, Row>;
  /** The rows with the least and the greatest number. */
  readonly extremes: Row[];
}

/** A short string may be a view of the large one it was cut from, and would keep all that alive. */
const detached = (cell: Cell): Cell => (typeof cell === "string" ? structuredClone(cell) : cell);

/**
 * Rows drawn evenly from the whole stream (reservoir sampling; Vitter, 1985), and witnesses: rows
 * that show each class, category and extreme value, however rare or late it is.
 */
export class StreamSample {
  /** The rows of the stream so far. */
  rows = 0;
  readonly #random: Random;
  readonly #classifies: boolean;
  readonly #reservoir: Row[] = [];
  readonly #columns = new Map<string, Seen>();
  #first: CheckedData | undefined;
  #form = "";
  #size = 0;
  #weighted = false;

  /** `classifies` says that numbers in the target are labels. */
  constructor(random: Random, classifies: boolean) {
    this.#random = random;
    this.#classifies = classifies;
  }

  /** Whether every row is in the sample. */
  get isWhole(): boolean {
    return this.rows === this.#reservoir.length;
  }

  add(data: CheckedData): void {
    const batch = { rows: rowCount(data), columns: columnsOf(data), weights: data.weights };
    this.#requireSameForm(data, batch.columns);
    this.#size ||= clamp(MOST_CELLS / batch.columns.length, LEAST_ROWS, MOST_ROWS) | 0;
    this.#weighted ||= batch.weights !== undefined;
    const seen = batch.columns.map((column) => this.#seen(column));
    const take = (row: number): Row => {
      const cells = new Array<Cell>(this.#columns.size);
      seen.forEach(({ position }, j) => (cells[position] = detached(batch.columns[j].values[row])));
      return { index: this.rows + row, weight: batch.weights?.[row] ?? 1, cells };
    };
    batch.columns.forEach((column, j) => this.#witness(column, seen[j], take));
    for (let row = 0; row < batch.rows; row++) {
      const index = this.rows + row;
      const slot = index < this.#size ? index : this.#random.integer(index + 1);
      if (slot < this.#size) this.#reservoir[slot] = take(row);
    }
    this.rows += batch.rows;
  }

  #requireSameForm(data: CheckedData, columns: readonly BatchColumn[]): void {
    const names = (isTarget: boolean) =>
      columns.flatMap((column) => (column.isTarget === isTarget ? column.name : [])).join(", ");
    const form =
      "table" in data
        ? `{ rows } with target ${data.target.join(", ")}`
        : `{ x, y } with inputs ${names(false)} and target ${names(true)}`;
    this.#first ??= data;
    if (form === (this.#form ||= form)) return;
    const message = `It is ${form}, but the first was ${this.#form}. Give every batch the same form.`;
    throw new RbfError("bad-shape", message);
  }

  #seen(column: BatchColumn): Seen {
    const { name, isTarget, verbatim } = column;
    let seen = this.#columns.get(name);
    if (!seen) {
      const position = this.#columns.size;
      seen = {
        name,
        position,
        isTarget,
        notation: {},
        types: new Set(),
        labels: new Map(),
        extremes: [],
      };
      this.#columns.set(name, seen);
    }
    requireSameUnit(column, { name, ...seen.notation });
    seen.notation = { ...notationOf(column), ...(verbatim && { verbatim }), ...seen.notation };
    return seen;
  }

  #witness({ type, values }: BatchColumn, seen: Seen, take: (row: number) => Row): void {
    const { position, types, labels, extremes } = seen;
    const holdsLabels = type === "text" || (seen.isTarget && this.#classifies);
    let [least, most, filled] = [Infinity, -Infinity, false];
    for (let row = 0; row < values.length; row++) {
      const cell = values[row];
      const isEmpty = cell === null || Number.isNaN(cell);
      if ((holdsLabels || isEmpty) && labels.size <= MOST_CLASSES && !labels.has(cell)) {
        labels.set(detached(cell), take(row));
      }
      filled ||= !isEmpty;
      if (typeof cell !== "number") continue;
      if (cell < least) least = cell;
      if (cell > most) most = cell;
    }
    if (filled) types.add(type);
    if (!filled || type === "text") return;
    const [low = Infinity, high = -Infinity] = extremes.map(({ cells }) => Number(cells[position]));
    if (least < low) extremes[0] = take((values as Float64Array).indexOf(least));
    if (most > high) extremes[1] = take((values as Float64Array).indexOf(most));
  }

  /**
   * The sample in the stream's order and form, and the weights in it. A witness was sure to be
   * kept, so its weight is cut to the chance that any other row had.
   */
  data(): { data: CheckedData; weights: Float64Array; isWeighted: boolean } {
    const columns = [...this.#columns.values()];
    const witnesses = columns.flatMap(({ labels, extremes }) => [...labels.values(), ...extremes]);
    const byIndex = new Map([...this.#reservoir, ...witnesses].map((row) => [row.index, row]));
    const rows = [...byIndex.values()].sort((a, b) => a.index - b.index);
    const sure = new Set(witnesses.map(({ index }) => index));
    const chance = this.#reservoir.length / this.rows;
    const weights = Float64Array.from(rows, ({ index, weight }) =>
      sure.has(index) ? chance * weight : weight,
    );
    const first = { ...this.#first!, weights, times: undefined };
    const typed = (column: Seen) => ({ ...column.notation, ...tableColumn(column, rows) });
    const data =
      "table" in first
        ? { ...first, table: { rows: rows.length, columns: columns.map(typed) } }
        : {
            ...first,
            x: arrayOf(columns, rows, false) as Matrix,
            targets: arrayOf(columns, rows, true),
          };
    return { data, weights, isWeighted: this.#weighted };
  }
}

function tableColumn({ name, position, types }: Seen, rows: readonly Row[]): Column {
  const cells = rows.map(({ cells: all }) =>
    Number.isNaN(all[position]) ? null : (all[position] ?? null),
  );
  const [type = "number"] = types;
  if (types.size > 1) {
    const typed = cells.map((c) => (typeof c === "number" && types.has("date") ? new Date(c) : c));
    const placeOf = (i: number) => `row ${rows[i].index} of the stream`;
    return readCells({ name, type: columnType(typed) }, typed, placeOf);
  }
  return type === "text"
    ? { name, type, values: cells as (string | null)[] }
    : { name, type, values: Float64Array.from(cells, (cell) => (cell as number | null) ?? NaN) };
}

function arrayOf(all: readonly Seen[], rows: readonly Row[], isTarget: boolean): Targets {
  const columns = all.filter((column) => column.isTarget === isTarget);
  if (columns[0].types.has("text")) return rows.map(({ cells }) => cells[columns[0].position]!);
  const matrix = createMatrix(rows.length, columns.length);
  rows.forEach(({ cells }, i) =>
    columns.forEach(({ position }, j) => {
      matrix.data[i * columns.length + j] = cells[position] as number;
    }),
  );
  return matrix;
}

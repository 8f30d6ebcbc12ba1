import { counted, RbfError } from "../base/errors.js";
import { pickValues, range, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { moments, sum } from "../base/statistics.js";
import { isFreeText, isIdentifier, isRowCounter } from "./identifiers.js";
import { findLevels, type Level } from "./levels.js";
import { findColumn, isEmptyAt, pickColumnRows } from "./lookup.js";
import { columnMemories } from "./notation.js";
import { levelCodes, readColumns } from "./read-columns.js";
import type {
  Column,
  InputColumn,
  NumberColumn,
  Table,
  TargetMemory,
  TextColumn,
} from "./table.js";

/** Each level costs the network an input, so only the most common are kept. */
const MOST_LEVELS = 64;

/** Which columns of a table to learn from. */
export interface ColumnChoice {
  readonly target: readonly string[];
  /** By default every other column that can help. */
  readonly inputs?: readonly string[];
  readonly ignore?: readonly string[];
  /** One for each row of the table. */
  readonly weights?: Float64Array;
}

export interface LearnedColumns {
  readonly inputs: InputColumn[];
  /** A number for each input of each kept row; for a category, its code. */
  readonly x: Matrix;
  /** The kept rows of each target. */
  readonly targets: Column[];
  readonly targetMemories: TargetMemory[];
  /** Where each kept row is in the table. */
  readonly sourceRows: Int32Array;
  readonly repairs: Repair[];
}

/** Chooses the rows and inputs to train on, and learns how to turn their cells into numbers. */
export function learnColumns(table: Table, choice: ColumnChoice): LearnedColumns {
  if (table.rows === 0) throw new RbfError("bad-data", "There are no rows. Give at least one.");
  const repairs: Repair[] = [];
  const targets = choice.target.map((name) => findColumn(table, name));
  const candidates = candidateInputs(table, targets, choice);
  const sourceRows = rowsWithTargets(table, targets, repairs);
  const rows = sourceRows.length;
  const keep = (column: Column) =>
    rows < table.rows ? pickColumnRows(column, sourceRows) : column;
  const weights = choice.weights && pickValues(choice.weights, sourceRows);

  const columns = candidates.map(keep);
  const memoryOf = columnMemories(table);
  const inputs: InputColumn[] = [];
  for (const column of columns) {
    const levels = column.type === "text" ? findLevels(column) : [];
    const filled = range(rows).filter((row) => !isEmptyAt(column, row));
    const reason =
      filled.length === 0
        ? "is empty"
        : !choice.inputs && reasonToLeaveOut(column, levels, columns.length);
    if (reason) {
      if (choice.inputs) {
        const message = `Input "${column.name}" is empty. Fill it or leave it out.`;
        throw new RbfError("bad-data", message, { option: "inputs" });
      }
      const message = `Left out column "${column.name}", which ${reason}.`;
      repairs.push({ kind: LEFT_OUT[reason], count: 1, column: column.name, message });
      continue;
    }
    const input =
      column.type === "text"
        ? learnCategory(column, levels, weights, repairs)
        : learnNumber(column, filled, weights);
    inputs.push({ ...input, ...memoryOf(column) });
    const stand = column.type === "text" ? "a mix of its categories" : "its mean";
    note(repairs, "filled-missing", rows - filled.length, column, "Filled", `with ${stand}`);
  }
  if (inputs.length === 0) {
    const reasons = repairs.filter(({ column }) => column !== undefined).slice(0, 5);
    const message = [
      "There is no input column to learn from.",
      ...reasons.map((repair) => repair.message),
      "Add one, or name the inputs.",
    ];
    throw new RbfError("bad-data", message.join(" "), { option: "inputs" });
  }
  return {
    inputs,
    x: readColumns(inputs, { rows, columns }),
    targets: targets.map((target) => withOneSpelling(keep(target), repairs)),
    targetMemories: targets.map((target) => ({
      ...(target.type === "date" && { type: target.type }),
      ...memoryOf(target),
    })),
    sourceRows,
    repairs,
  };
}

function candidateInputs(table: Table, targets: Column[], choice: ColumnChoice): Column[] {
  const ignored = new Set(choice.ignore?.map((name) => findColumn(table, name)));
  const named = choice.inputs?.map((name) => findColumn(table, name));
  const roles = [...targets, ...(named ?? [])];
  const twice = roles.find((column, i) => roles.indexOf(column) < i);
  if (twice) {
    const message = `Column "${twice.name}" is named twice. Name it once, as a target or an input.`;
    throw new RbfError("bad-option", message, { option: named ? "inputs" : "target" });
  }
  return (named ?? table.columns).filter(
    (column) => !targets.includes(column) && !ignored.has(column),
  );
}

function rowsWithTargets(table: Table, targets: Column[], repairs: Repair[]): Int32Array {
  const rows = range(table.rows).filter((row) => !targets.some((each) => isEmptyAt(each, row)));
  const names = targets.map(({ name }) => `"${name}"`).join(" or ");
  if (rows.length === 0) {
    const message = `Every row lacks a value for ${names}. Fill it in or choose another target.`;
    throw new RbfError("bad-data", message, { option: "target" });
  }
  const count = table.rows - rows.length;
  const message = `Left out ${counted(count, "row")} with no value for ${names}.`;
  if (count > 0) repairs.push({ kind: "missing-target", count, message });
  return rows;
}

const LEFT_OUT = {
  "is empty": "empty-column",
  "looks like an identifier": "identifier-column",
  "is free text": "free-text-column",
};

function reasonToLeaveOut(column: Column, levels: Level[], candidates: number) {
  if (column.type === "text") {
    if (isFreeText(column.name, levels)) return "is free text";
    return isIdentifier(column.name, levels, column.values.length) && "looks like an identifier";
  }
  // A counter that is the only input is the axis of a series.
  const counts = column.type === "number" && isRowCounter(column.name, column.values);
  return counts && candidates > 1 && "looks like an identifier";
}

function learnNumber(
  { name, type, values }: NumberColumn,
  filled: Int32Array,
  weights?: Float64Array,
): InputColumn {
  const known = pickValues(values, filled);
  const knownWeights = weights && pickValues(weights, filled);
  const { mean } = moments(known, knownWeights && sum(knownWeights) > 0 ? knownWeights : undefined);
  return { name, type, fill: mean };
}

function learnCategory(
  column: TextColumn,
  found: Level[],
  weights: Float64Array | undefined,
  repairs: Repair[],
): InputColumn {
  noteRespelled(repairs, column, found);
  const rare = new Set(found.toSorted((a, b) => b.count - a.count).slice(MOST_LEVELS));
  const rareCells = sum(Array.from(rare, (level) => level.count));
  const outcome = `as empty, since only the ${MOST_LEVELS} most common categories are kept`;
  note(repairs, "rare-levels", rareCells, column, "Treated", outcome);

  const kept = found.filter((level) => !rare.has(level));
  const levels = kept.map((level) => level.label);
  const weighted = levels.map(() => 0);
  if (weights) {
    levelCodes(levels, column).forEach((code, row) => {
      if (code >= 0) weighted[code] += weights[row];
    });
  }
  const totals = sum(weighted) > 0 ? weighted : kept.map((level) => level.count);
  const whole = sum(totals);
  return { name: column.name, type: "category", levels, shares: totals.map((t) => t / whole) };
}

function withOneSpelling(column: Column, repairs: Repair[]): Column {
  if (column.type !== "text") return column;
  const found = findLevels(column);
  noteRespelled(repairs, column, found);
  const labels = found.map((level) => level.label);
  return { ...column, values: Array.from(levelCodes(labels, column), (code) => labels[code]) };
}

function noteRespelled(repairs: Repair[], column: Column, levels: Level[]): void {
  const count = sum(levels.map((level) => level.respelled));
  const outcome = "to match labels that differ only in letter case or spaces";
  note(repairs, "merged-labels", count, column, "Respelled", outcome);
}

function note(
  repairs: Repair[],
  kind: string,
  count: number,
  { name }: Column,
  verb: string,
  outcome: string,
): void {
  const cells = counted(count, kind === "filled-missing" ? "empty cell" : "cell");
  const message = `${verb} ${cells} of "${name}" ${outcome}.`;
  if (count > 0) repairs.push({ kind, count, column: name, message });
}

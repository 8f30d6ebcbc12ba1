import type { Column, KnownColumn } from "@rbf/core";
import { labelKey, matchColumns, unitOfColumn } from "@rbf/core/internal";
import type { ReadOptions } from "./options.js";

/** A column of the file, by its place there. */
export interface FileColumn {
  readonly name: string;
  readonly index: number;
  /** From a line of units under the header. */
  readonly unit?: string;
}

/** What the options say of a column. */
export interface ColumnPlan extends FileColumn {
  /** Absent if the cells are to decide. */
  readonly type?: Column["type"];
  readonly known?: KnownColumn;
  /** Its name in the header, where `name` is the known column's. */
  readonly ownName: string;
  readonly verbatim: boolean;
}

/** Pairs the file's columns with the known ones. */
export function planColumns(found: readonly FileColumn[], options: ReadOptions): ColumnPlan[] {
  const { columns = [], text = [], ignore = [], only } = options;
  const knownAt = new Map(matchColumns(columns, found).map((index, j) => [index, columns[j]]));
  const [verbatim, ignored, used] = [text, ignore, only ?? []].map((names) =>
    namedAmong(found, names),
  );
  return found.map((column, j) => {
    const known = knownAt.get(j);
    const isUnused = ignored.has(column) || (only && !known && !used.has(column));
    const isText = verbatim.has(column) || isUnused || known?.type === "category";
    // "mass (kg)" takes the name of the model's "mass", so that it is found by that name.
    const name = known && labelKey(known.name) !== labelKey(column.name) ? known.name : column.name;
    const type = isText ? "text" : (known?.type as Column["type"] | undefined);
    return { ...column, name, ownName: column.name, type, known, verbatim: verbatim.has(column) };
  });
}

/** With no header, known columns are the file's in order, unless they have such a file's names. */
export function byPlace(columns: readonly KnownColumn[] = []): readonly KnownColumn[] {
  if (columns.some(({ name }) => /^column\d+$/.test(name))) return columns;
  return columns.map((column, j) => ({
    ...column,
    name: `column${j + 1}`,
    unit: unitOfColumn(column) ?? column.unit,
  }));
}

/** The columns with those names. A name that some column has exactly means that one alone. */
function namedAmong(found: readonly FileColumn[], names: readonly string[]): Set<FileColumn> {
  const [given, present] = [new Set(names), new Set(found.map(({ name }) => name))];
  const loose = new Set(names.filter((name) => !present.has(name)).map(labelKey));
  return new Set(found.filter(({ name }) => given.has(name) || loose.has(labelKey(name))));
}

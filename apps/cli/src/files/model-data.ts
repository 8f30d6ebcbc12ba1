// Tables that are read for a model: its columns' types are known, and must all be there.
import { RbfError, type Model, type Table } from "@rbf/core";
import { counted, findColumn, labelKey, usedInputs } from "@rbf/core/fitting";
import { readBatches, type ReadOptions, type TableBatch } from "@rbf/datasets/read";
import { formatNames, notify } from "../terminal/text.js";
import { readDataFile, readOptionsOf } from "./data-file.js";
import { nameOf, readChunks } from "./input.js";

type KnownColumn = NonNullable<ReadOptions["columns"]>[number];

const PLACE_NAME = /^column\d+$/;
const PATCH_BATCH_BYTES = 2 ** 22;

function knownColumns({ definition, targetNames, classes }: Model, withTargets: boolean) {
  const type = classes && typeof classes[0] !== "number" ? "text" : "number";
  const targets = withTargets ? targetNames.map((name): KnownColumn => ({ name, type })) : [];
  return [...definition.columns, ...targets];
}

function optionsFor(columns: readonly KnownColumn[], flags: ReadOptions): ReadOptions {
  const arePlaces = columns.some(({ name }) => PLACE_NAME.test(name));
  const byPlace = arePlaces ? [] : columns.map(({ type }, j) => ({ name: `column${j + 1}`, type }));
  return { ...readOptionsOf(flags), columns: [...byPlace, ...columns], only: [] };
}

/** The names for a file with no header, if its columns can only be the model's, in order. */
function namesByPlace({ definition, inputNames, targetNames }: Model, { columns }: Table) {
  const names = [...inputNames, ...targetNames];
  const areNameless = columns.every(({ name }) => PLACE_NAME.test(name));
  const isComplete = columns.length === inputNames.length || columns.length === names.length;
  if (!areNameless || !isComplete || names.some((name) => PLACE_NAME.test(name))) return undefined;
  const resemblesTraining = definition.columns.every((input, j) => {
    const { type, values } = columns[j];
    const [low, high] = definition.ranges[j];
    const levels = new Set(input.type === "category" ? input.levels.map(labelKey) : []);
    const alike =
      type === "text"
        ? values.filter((value) => value === null || levels.has(labelKey(value)))
        : values.filter((value) => !(value < low || value > high));
    return 2 * alike.length >= values.length;
  });
  return resemblesTraining ? names.slice(0, columns.length) : undefined;
}

/** Checks the first rows against the model, and gives a function that fits any rows to it. */
function matchColumns(model: Model, path: string, first: Table, wanted: readonly KnownColumn[]) {
  const byPlace = namesByPlace(model, first);
  if (byPlace) notify(`Took the columns to be, in order: ${formatNames(byPlace)}.`);
  const names = byPlace ?? first.columns.map(({ name }) => name);
  const present = new Set(names.map(labelKey));
  const absent = wanted.map(({ name }) => name).filter((name) => !present.has(labelKey(name)));
  const needed = [...usedInputs(model), ...model.targetNames];
  const lacking = absent.filter((name) => needed.includes(name)).map((name) => `"${name}"`);
  if (lacking.length > 0) {
    const message = `The model needs ${formatNames(lacking)}, but ${nameOf(path)} has the columns ${formatNames(names, 20)}. Add what is missing, or correct the header.`;
    throw new RbfError("bad-data", message);
  }
  return (table: Table): Table => {
    const empty = () =>
      ({ type: "number", values: new Float64Array(table.rows).fill(NaN) }) as const;
    const columns = table.columns.map((column, j) => ({ ...column, name: names[j] }));
    return { ...table, columns: [...columns, ...absent.map((name) => ({ name, ...empty() }))] };
  };
}

/** Counts the cells for which the model had to use what it learned in training. */
function createGapCounter(model: Model) {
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
    report() {
      for (const { input, empty, unseen, example } of gaps) {
        const stand = input.type === "category" ? "a mix of its categories" : "its training mean";
        const cells = (count: number, kind: string) => `${counted(count, kind)} of "${input.name}"`;
        if (empty > 0) notify(`Filled ${cells(empty, "empty cell")} with ${stand}.`);
        if (unseen > 0) {
          notify(`Took ${cells(unseen, "unseen value")}, such as "${example}", as ${stand}.`);
        }
      }
    },
  };
}

/** A whole file of a model's inputs and targets. */
export async function readExamplesFor(model: Model, path: string, flags: ReadOptions) {
  const wanted = knownColumns(model, true);
  const file = await readDataFile(path, optionsFor(wanted, flags));
  const table = matchColumns(model, path, file.table, wanted)(file.table);
  const gaps = createGapCounter(model);
  gaps.add(table);
  gaps.report();
  return table;
}

/** A file of a model's inputs, of any size, a batch at a time. */
export async function* readQueriesFor(
  model: Model,
  path: string,
  flags: ReadOptions,
): AsyncGenerator<TableBatch> {
  const wanted = knownColumns(model, false);
  const gaps = createGapCounter(model);
  let match;
  // Patches unpack a small network for each place that a batch visits, which many rows should share.
  const batchBytes = model.network.kind === "patches" ? PATCH_BATCH_BYTES : undefined;
  for await (const batch of readBatches(readChunks(path), {
    ...optionsFor(wanted, flags),
    batchBytes,
  })) {
    notify(...batch.notices);
    match ??= matchColumns(model, path, batch.table, wanted);
    const table = match(batch.table);
    gaps.add(table);
    yield { ...batch, table };
  }
  gaps.report();
}

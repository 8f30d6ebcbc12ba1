import { isRbfError, RbfError } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";
import {
  parquetMetadataAsync,
  parquetSchema,
  type KeyValue,
  type SchemaElement,
  type SchemaTree,
} from "hyparquet";
import type { ColumnBlock, ColumnSource } from "../block.js";
import type { BlobLike } from "../bytes.js";
import { unannotated, valueReader, withoutInt96 } from "./column-types.js";
import { asyncBuffer, createCursor, loadFastZstd } from "./pages.js";

/** What a cell takes as a number, for sizing batches as those of text are sized. */
const CELL_BYTES = 8;
const FEWEST_ROWS = 64;
/** These describe columns by name, so they hold for a file with more columns. Arrow's does not. */
const KEPT_METADATA = ["pandas", "geo"];

interface PandasNotes {
  readonly index_columns?: unknown[];
  readonly columns?: { field_name: string; pandas_type: string }[];
}

async function refusing<Result>(reading: Promise<Result>): Promise<Result> {
  try {
    return await reading;
  } catch (cause) {
    if (isRbfError(cause)) throw cause;
    const message = `The Parquet file is cut short, damaged or encrypted (${(cause as Error).message}). Copy or write it again.`;
    throw new RbfError("bad-data", message, { cause });
  }
}

function pandasNotes(metadata: readonly KeyValue[]): PandasNotes {
  try {
    return Object(JSON.parse(metadata.find(({ key }) => key === "pandas")?.value ?? "{}"));
  } catch {
    return {};
  }
}

const elementsOf = ({ element, children }: SchemaTree): SchemaElement[] => [
  element,
  ...children.flatMap(elementsOf),
];

/** Each block has as many cells as would fill the given bytes. */
export async function parquetSource(
  file: BlobLike,
  firstBytes: number,
  laterBytes: number,
): Promise<ColumnSource> {
  const written = await refusing(parquetMetadataAsync(asyncBuffer(file), { geoparquet: false }));
  const chunks = written.row_groups[0]?.columns ?? [];
  if (chunks.some(({ meta_data }) => meta_data?.codec === "ZSTD")) await loadFastZstd();
  const metadata = { ...written, schema: written.schema.map(unannotated) };
  const [root, described] = await refusing(
    (async () => [metadata, written].map((each) => parquetSchema(each)))(),
  );
  const notes = (written.key_value_metadata ?? []).filter(({ key }) => KEPT_METADATA.includes(key));
  const { index_columns: index = [], columns: kinds = [] } = pandasNotes(notes);
  const all = root.children.map((column, j) => {
    const schema = elementsOf(described.children[j]).map(withoutInt96);
    const take = createCursor(file, metadata, root, column);
    return { name: column.element.name, type: { schema, notes }, take, ...valueReader(schema[0]) };
  });
  // pandas shows its index first but stores it last, where it would be the default target.
  const columns = all.toSorted(
    (a, b) => Number(index.includes(b.name)) - Number(index.includes(a.name)),
  );
  const rows = written.row_groups.reduce((total, group) => total + Number(group.num_rows), 0);

  async function readBlock(count: number): Promise<ColumnBlock> {
    const values = await refusing(Promise.all(columns.map(({ take }) => take(count))));
    const eachValue = <Result>(j: number, read: (value: never) => Result, empty: Result) =>
      values[j].map((value) =>
        value === null || Number.isNaN(value) ? empty : read(value as never),
      );
    return {
      rows: count,
      cellsAt: (j) =>
        columns[j].cell ? eachValue(j, columns[j].cell, null) : (values[j] as Cell[]),
      textsAt: (j) => eachValue(j, columns[j].text, ""),
      literalsAt(j) {
        const { text, isBare } = columns[j];
        const literal = (value: never) =>
          isBare && value !== Infinity && value !== -Infinity
            ? text(value)
            : JSON.stringify(text(value));
        return eachValue(j, literal, "null");
      },
      stored: columns.map(({ name, type }, j) => ({ name, type, values: values[j] })),
    };
  }

  async function* blocks() {
    let left = rows;
    let bytes = firstBytes;
    do {
      const fitting = Math.floor(bytes / (CELL_BYTES * columns.length));
      const count = Math.min(left, Math.max(FEWEST_ROWS, fitting));
      yield readBlock(count);
      [left, bytes] = [left - count, laterBytes];
    } while (left > 0);
  }

  return {
    format: "parquet",
    rows,
    names: columns.map(({ name }) => name),
    unnamed: columns.map(({ name }) => name).filter((name) => /^__index_level_\d+__$/.test(name)),
    categories: kinds
      .filter((kind) => kind.pandas_type === "categorical")
      .map((kind) => kind.field_name),
    columnBlocks: blocks(),
  };
}

import { RbfError } from "@rbf/core";
import type { KeyValue, SchemaElement } from "hyparquet";
import type { ParquetWriter } from "hyparquet-writer";
import { unannotated } from "./column-types.js";

/** A row group is held until it is written: this is some 20 MB, and enough to compress well. */
const GROUP_CELLS = 2 ** 19;
const FEWEST_GROUP_ROWS = 2 ** 10;

/** The type of a column that was read from Parquet. Pass it on as it is. */
export interface StoredType {
  readonly schema: readonly object[];
  readonly notes: readonly object[];
}

/** A table's column is one. Dates are milliseconds since 1970, and null or NaN is a missing value. */
export interface ParquetColumn {
  readonly name: string;
  readonly type: "number" | "date" | "text" | "boolean" | StoredType;
  readonly values: readonly unknown[] | Float64Array;
}

/** The writer has its own, older copy of the reader's types. */
type WriterSchema = ParquetWriter["schema"];

interface Batch {
  readonly columns: readonly ParquetColumn[];
}

const ELEMENTS = {
  number: { type: "DOUBLE" },
  boolean: { type: "BOOLEAN" },
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  date: {
    type: "INT64",
    converted_type: "TIMESTAMP_MILLIS",
    logical_type: { type: "TIMESTAMP", unit: "MILLIS", isAdjustedToUTC: true },
  },
} as const;

function schemaOf({ name, type }: ParquetColumn): SchemaElement[] {
  if (typeof type === "string") return [{ name, repetition_type: "OPTIONAL", ...ELEMENTS[type] }];
  const [top, ...inner] = type.schema as SchemaElement[];
  return [{ ...top, name }, ...inner].map(withOlderIntegers);
}

/** The library writes the newer annotation's width in a form that Arrow refuses. */
function withOlderIntegers(element: SchemaElement): SchemaElement {
  if (element.logical_type?.type !== "INTEGER") return element;
  const { isSigned, bitWidth } = element.logical_type;
  const converted_type = `${isSigned ? "" : "U"}INT_${bitWidth}` as SchemaElement["converted_type"];
  return { ...element, converted_type, logical_type: undefined };
}

/** In Thrift: no rows, and then the header of the empty list of row groups. */
const NO_ROW_GROUPS = [0x16, 0x00, 0x19, 0x00];
const LIST_OF_STRUCTS = 0x0c;

/** The library gives an empty list no type, which Arrow refuses. */
function withTypedEmptyList(footer: Uint8Array): Uint8Array {
  const at = footer.findIndex((_, i) => NO_ROW_GROUPS.every((byte, k) => footer[i + k] === byte));
  if (at >= 0) footer[at + NO_ROW_GROUPS.length - 1] = LIST_OF_STRUCTS;
  return footer;
}

function append(
  held: unknown[],
  { name, type, values }: ParquetColumn,
  first: ParquetColumn,
): void {
  const isStored = typeof type !== "string";
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value === null || value === undefined || (!isStored && Number.isNaN(value)))
      held.push(null);
    else if (isStored || type === first.type)
      held.push(type === "date" ? BigInt(Math.round(Number(value))) : value);
    else {
      const message = `Column "${name}" has another type than in the first batch, which a Parquet file cannot hold. State its type when reading.`;
      throw new RbfError("bad-data", message);
    }
  }
}

async function openFile({ columns }: Batch) {
  const names = columns.map(({ name }) => name);
  const repeated = names.find((name, j) => names.indexOf(name) < j);
  if (repeated !== undefined) {
    throw new RbfError("bad-data", `Two columns are named "${repeated}". Rename one.`);
  }
  const { ByteWriter, ParquetWriter } = await import("hyparquet-writer");
  const schema = [{ name: "schema", num_children: columns.length }, ...columns.flatMap(schemaOf)];
  const notes = columns.flatMap(({ type }) => (typeof type === "string" ? [] : [type.notes]));
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({
    writer: bytes,
    schema: schema.map(unannotated) as WriterSchema,
    // Their order depends on the annotations.
    statistics: false,
    kvMetadata: notes[0] as KeyValue[] | undefined,
  });
  const drain = () => {
    const written = bytes.getBytes().slice();
    bytes.index = 0;
    return written;
  };
  return {
    async writeGroup(held: readonly unknown[][]) {
      const columnData = held.map((data, j) => ({ name: names[j], data, offsetIndex: false }));
      try {
        await writer.write({ columnData, rowGroupSize: Infinity });
      } catch (cause) {
        // Such as a map whose keys are not strings.
        const message = `A column cannot be written as Parquet (${(cause as Error).message}). Write CSV or JSON instead.`;
        throw new RbfError("unsupported", message, { cause });
      }
      return drain();
    },
    async finish() {
      writer.schema = schema as WriterSchema;
      await writer.finish();
      return writer.row_groups.length > 0 ? drain() : withTypedEmptyList(drain());
    },
  };
}

/** Tables with the same columns as the bytes of one Parquet file, a row group at a time. */
export async function* writeParquet(
  batches: Iterable<Batch> | AsyncIterable<Batch>,
): AsyncGenerator<Uint8Array> {
  let first: readonly ParquetColumn[] | undefined;
  let file: Awaited<ReturnType<typeof openFile>> | undefined;
  let held: unknown[][] = [];
  for await (const { columns } of batches) {
    first ??= columns;
    file ??= await openFile({ columns });
    if (
      columns.length !== first.length ||
      columns.some(
        ({ name, values }, j) =>
          name !== first![j].name || values.length !== columns[0].values.length,
      )
    ) {
      throw new RbfError(
        "bad-shape",
        "Each batch must have the first one's columns, all of one length.",
      );
    }
    columns.forEach((column, j) => append((held[j] ??= []), column, first![j]));
    if (held[0]?.length >= Math.max(FEWEST_GROUP_ROWS, GROUP_CELLS / held.length)) {
      yield file.writeGroup(held);
      held = [];
    }
  }
  if (!file) throw new RbfError("bad-data", "There is no table to write. Give at least one batch.");
  yield file.writeGroup(held);
  yield file.finish();
}

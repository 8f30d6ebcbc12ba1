// A column's values, read a page at a time: one row group may hold more than memory does.
import { parquetRead, type ColumnMetaData, type FileMetaData, type SchemaTree } from "hyparquet";
import { compressors, decompressLz4Raw } from "hyparquet-compressors";
/* oxlint-disable no-restricted-imports -- The package exports these files. Its version is pinned. */
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS, convert } from "hyparquet/src/convert.js";
/* oxlint-enable no-restricted-imports */
import { ZSTDDecoder } from "zstddec";
import { bytesAt, type BlobLike } from "../bytes.js";

/** A page's header states no length. It holds at most two values, which writers cut at 4 kB. */
const HEADER_BYTES = 2 ** 14;

const decoding = {
  compressors: {
    ...compressors,
    // The library fails on the empty dictionary of a column of nulls.
    LZ4_RAW: (bytes: Uint8Array, length: number) =>
      length === 0 ? new Uint8Array() : decompressLz4Raw(bytes, length),
  },
  utf8: false,
  parsers: { ...DEFAULT_PARSERS, timestampFromNanoseconds: (nanos: bigint) => nanos / 1000n },
};

/** zstd in WebAssembly is several times as fast, but a page's security policy may keep it from loading. */
export async function loadFastZstd(): Promise<void> {
  const zstd = new ZSTDDecoder();
  await zstd.init().then(
    () => (decoding.compressors.ZSTD = (bytes, length) => zstd.decode(bytes, length)),
    () => {},
  );
}

type Page = ArrayLike<unknown>;

export function asyncBuffer(file: BlobLike) {
  return {
    byteLength: file.size,
    slice: (start: number, end = file.size) => file.slice(start, end).arrayBuffer(),
  };
}

async function* chunkPages(file: BlobLike, chunk: ColumnMetaData, schemaPath: SchemaTree[]) {
  const decoder = {
    ...decoding,
    ...chunk,
    schemaPath,
    element: schemaPath[1].element,
    pathInSchema: chunk.path_in_schema,
  };
  let at = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = at + Number(chunk.total_compressed_size);
  const readerAt = async (length: number) => {
    const { buffer } = await bytesAt(file, at, Math.min(at + length, end));
    return { view: new DataView(buffer), offset: 0 };
  };
  let reader = await readerAt(HEADER_BYTES);
  let dictionary;
  for (let left = Number(chunk.num_values); left > 0;) {
    const start = reader.offset;
    const header = parquetHeader(reader);
    at += reader.offset - start;
    // This brings the next page's header too.
    reader = await readerAt(header.compressed_page_size + HEADER_BYTES);
    const { data = [] } = readPage(reader, header, decoder, dictionary, 0);
    at += header.compressed_page_size;
    if (header.type === "DICTIONARY_PAGE") dictionary = convert(data, decoder);
    else {
      left -= data.length;
      yield data;
    }
  }
}

async function* columnPages(
  file: BlobLike,
  metadata: FileMetaData,
  root: SchemaTree,
  column: SchemaTree,
): AsyncGenerator<Page, void> {
  const { name, repetition_type } = column.element;
  const leaf = metadata.row_groups[0]?.columns.findIndex(
    ({ meta_data }) => meta_data?.path_in_schema[0] === name,
  );
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    if (rowEnd === rowStart) continue;
    if (column.children.length === 0 && repetition_type !== "REPEATED") {
      yield* chunkPages(file, group.columns[leaf].meta_data!, [root, column]);
    } else {
      // A nested value is spread over several chunks, which the library puts together.
      const pages: Page[] = [];
      const onChunk = ({ columnData }: { columnData: Page }) => void pages.push(columnData);
      await parquetRead({
        ...decoding,
        file: asyncBuffer(file),
        metadata,
        columns: [name],
        rowStart,
        rowEnd,
        onChunk,
      });
      yield* pages;
    }
    rowStart = rowEnd;
  }
}

/** Gives the column's next values on each call, with null for those that are missing. */
export function createCursor(...column: Parameters<typeof columnPages>) {
  const pages = columnPages(...column);
  let page: Page = [];
  let used = 0;
  return async (count: number): Promise<unknown[]> => {
    const values = new Array<unknown>(count);
    for (let filled = 0; filled < count;) {
      if (used === page.length) {
        const next = await pages.next();
        if (next.done) throw new Error("a column ends early");
        [page, used] = [next.value, 0];
      }
      const length = Math.min(count - filled, page.length - used);
      copy(page, used, values, filled, length);
      used += length;
      filled += length;
    }
    return values;
  };
}

function copy(from: Page, start: number, to: unknown[], at: number, length: number): void {
  for (let i = 0; i < length; i++) to[at + i] = from[start + i] ?? null;
}

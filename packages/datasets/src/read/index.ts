export { readBatches, type Layout, type SkippedRow, type TableBatch } from "./batches.js";
export type { BlobLike, FileContent } from "./bytes.js";
export { needsRandomAccess } from "./open-source.js";
export type { ReadOptions } from "./options.js";
export { writeParquet, type ParquetColumn } from "./parquet/write.js";
export { asPeriods } from "./periods.js";
export { readTable, type TableFile } from "./read-table.js";
export { estimateSize } from "./size.js";
export { tableToCsv, writeCsv, writeOptionsFor, type WriteOptions } from "./write.js";

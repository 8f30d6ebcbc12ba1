export { readBatches, type Layout, type SkippedRow, type TableBatch } from "./batches.js";
export type { BlobLike, FileContent } from "./bytes.js";
export type { ReadOptions } from "./options.js";
export { readTable, type TableFile } from "./read-table.js";
export { tableToCsv, writeCsv, writeOptionsFor, type WriteOptions } from "./write.js";

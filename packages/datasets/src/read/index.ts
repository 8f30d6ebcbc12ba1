export { readBatches, type Layout, type TableBatch } from "./batches.js";
export type { BlobLike, FileContent } from "./bytes.js";
export type { ReadOptions } from "./options.js";
export { readTable, type TableFile } from "./read-table.js";
export { tableToCsv, writeCsv, type WriteOptions } from "./write.js";

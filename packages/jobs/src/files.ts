// The jobs that need the file reader.
export { readExamples, readQueries } from "./model-data/read.js";
export type { ModelFileOptions } from "./model-data/read.js";
export { predictFile, type PredictFileOptions } from "./predictions/predict-file.js";
export { tableBytes, type RowBatch, type TableFormat } from "./predictions/table-bytes.js";

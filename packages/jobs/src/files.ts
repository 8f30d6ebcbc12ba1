// The jobs that need the file reader.
export {
  freshName,
  tableBytes,
  type RowBatch,
  type TableFormat,
} from "./predictions/table-bytes.js";

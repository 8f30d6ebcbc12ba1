// Nothing here imports the file reader, which a page loads only with a file: see files.ts.
export { DEFAULT_LEVEL, resultColumns, rowsAtOnce } from "./predictions/result-columns.js";
export type { ResultOptions } from "./predictions/result-columns.js";
export { formatNames } from "./format-names.js";

// Nothing here imports the file reader, which a page loads only with a file: see files.ts.
export {
  checkResultOptions,
  DEFAULT_LEVEL,
  resultColumns,
  rowsAtOnce,
} from "./predictions/result-columns.js";
export type { ResultOptions } from "./predictions/result-columns.js";
export { formatNames } from "./format-names.js";
export {
  compareTrainers,
  DEFAULT_TIME_LIMIT,
  rank,
  suitableTrainers,
  withTask,
  type Standing,
} from "./training/comparison.js";
export { HOLD_OUT, holdOut, type Split } from "./training/hold-out.js";
export {
  chooseColumns,
  defaultTarget,
  resolveNames,
  type ColumnChoice,
  type ColumnRoles,
} from "./training/roles.js";

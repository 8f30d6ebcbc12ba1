export * from "./base/errors.js";
export * from "./base/matrix.js";
export * from "./base/statistics.js";
export { cellText, cellValue, plainSpelling, type Cell, type Spelling } from "./table/cells.js";
export { columnType, readCells } from "./table/column-type.js";
export { findColumn, labelKey, pickTableRows, placeOfRow } from "./table/lookup.js";

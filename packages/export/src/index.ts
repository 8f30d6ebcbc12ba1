export { exportFormats, exportModel, type ExportFormat, type ExportOptions } from "./export.js";

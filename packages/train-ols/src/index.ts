export { ols } from "./ols.js";
export type { OlsOptions } from "./options.js";
export { plugin } from "./plugin.js";

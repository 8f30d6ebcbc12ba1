export * from "./base/errors.js";
export * from "./base/matrix.js";
export * from "./base/statistics.js";

export { RbfError, isRbfError, type ErrorCode } from "./base/errors.js";
export type { Matrix } from "./base/matrix.js";
export { createRandom, type Random } from "./base/random.js";
export type { Repair } from "./base/repair.js";
export type * from "./table/table.js";

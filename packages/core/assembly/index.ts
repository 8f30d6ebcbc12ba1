// The SIMD primitives, in AssemblyScript. Addresses are in bytes and steps in float64 values.
export { downdateAndMultiply } from "./covariance";
export { squaredDistances } from "./distances";
export { runProgram } from "./program";
export { multiplyDouble, multiplyFour, multiplySingle } from "./product";
export { combineRows, copyBlock, dotRows, indexOfLeast } from "./rows";
export { kernelSums } from "./sums";

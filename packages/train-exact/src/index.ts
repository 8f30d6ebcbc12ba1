export { exact, regularized } from "./interpolation.js";
export { grnn, pnn } from "./kernel-average.js";
export { patches } from "./patches.js";
export { plugin } from "./plugin.js";

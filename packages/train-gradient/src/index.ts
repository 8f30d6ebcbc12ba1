export { gradient } from "./gradient.js";
export { plugin } from "./plugin.js";

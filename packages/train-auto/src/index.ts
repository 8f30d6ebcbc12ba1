export { auto } from "./auto.js";
export { plugin } from "./plugin.js";

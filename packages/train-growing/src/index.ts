export { plugin } from "./plugin.js";
export { mran, ran } from "./sequential/trainers.js";

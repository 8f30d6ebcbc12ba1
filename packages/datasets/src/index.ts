export { franke, friedman1, hermite, peaks, sinc } from "./generators/functions.js";
export type { Samples } from "./generators/generator.js";
export { mackeyGlass, mackeyGlassSeries } from "./generators/mackey-glass.js";
export { moons, spirals, xor } from "./generators/shapes.js";
export { plugin } from "./plugin.js";

export { kmeans } from "./kmeans.js";
export { plugin } from "./plugin.js";
export { sampled } from "./sampled.js";
export { sofm } from "./sofm.js";

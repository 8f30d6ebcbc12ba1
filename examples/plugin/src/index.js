import { farthest } from "./farthest.js";
import { twoScale } from "./two-scale.js";

export { farthest, twoScale };

/** @type {import("@rbf/core").Plugin} */
export const plugin = { name: "rbf-plugin-example", kernels: [twoScale], trainers: [farthest] };

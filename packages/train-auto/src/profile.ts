import { options } from "./options.js";

/** All of `auto` but its `fit`, so that a page can show its form before loading its code. */
export const profile = {
  name: "auto",
  description: "Learns a width for each input, the kernel, the smoothing and the number of units.",
  options,
  learnsScale: true,
  canHideRows: true,
};

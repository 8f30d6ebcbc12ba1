/** The texts that a model takes for an empty cell, and that a CSV reader passes on as they are. */
export const EMPTY_TEXTS = ["", ..."NA N/A n/a NaN nan NaT ? null NULL #N/A <NA>".split(" ")];

// The pruning test of the minimal resource-allocating network (Yingwei et al., 1997).
import type { Settings } from "./settings.js";
import type { Units } from "./units.js";

// A sample this close to a unit, in squared widths, shows what the unit is worth.
const WITHIN_REACH = 1;

/** The size of what a unit added to the last outputs, squared. */
function contribution(units: Units, unit: number): number {
  let squares = 0;
  for (let o = 0, at = units.startOf(unit); o < units.outputs; o++)
    squares += units.parameters[at + o] ** 2;
  return squares * units.activations[unit] ** 2;
}

/**
 * Counts one more sample for each unit that added little beside the leading one, and starts the
 * others' counts again. Unless the settings say to forget, or room has run out, samples beyond a
 * unit's reach do not count against it: the stream may come back to it.
 */
export function countIdleness(
  idleness: number[],
  units: Units,
  threshold: number,
  settings: Settings,
): void {
  let leading = 0;
  for (let unit = 0; unit < units.count; unit++)
    leading = Math.max(leading, contribution(units, unit));
  const countsEverywhere = settings.forgets || units.count >= settings.units;
  for (let unit = 0; unit < units.count; unit++) {
    if (contribution(units, unit) >= threshold ** 2 * leading) idleness[unit] = 0;
    else if (countsEverywhere || units.t[unit] < WITHIN_REACH) idleness[unit]++;
  }
}

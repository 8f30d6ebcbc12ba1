// Latitude is often written first, but a map's first axis runs east.
import type { ModelDefinition } from "./definition.js";

/**
 * How surely a word of a column's name says north (above 0) or east (below). Surveyors may call
 * their northing x, so a whole word outweighs a letter. N and E tell only as a pair.
 */
const DIRECTIONS: readonly (readonly [RegExp, number])[] = [
  [/^([xy]?lat|\w*latitud\w*|north|\w*northings?|norte|nord|hochwert|breite(ngrad)?)$/, 2],
  [/^([xy]?long?|lng|\w*longitud\w*|east|\w*eastings?|este|ost|rechtswert|längengrad)$/, -2],
  [/^(utm|coord|point|pos|loc)?y(utm|coord\w*|pos|loc)?$/, 1],
  [/^(utm|coord|point|pos|loc)?x(utm|coord\w*|pos|loc)?$/, -1],
  [/^(utm)?n$/, 0.5],
  [/^(utm)?e$/, -0.5],
];
const LONGITUDE = /^(x?long?|lng|\w*longitud\w*|längengrad)$/;
const DISPLACEMENT = /^(d[xyz]|displacement|shift|offset|delta)$/;
const VERTICAL = /^(z|depth|elev(ation)?|alt(itude)?|height)$/;

/** "decimalLatitude", "LAT_DD" and "y (m)" as lowercase words. */
function wordsOf(name: string): string[] {
  const spaced = name.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function northness(words: readonly string[]): number {
  return DIRECTIONS.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1] ?? 0;
}

export const namesLongitude = (name: string): boolean =>
  wordsOf(name).some((word) => LONGITUDE.test(word));

/** Whether a name says that its column is a map's coordinate or a displacement. A bare x or y does not. */
export function namesCoordinate(name: string): boolean {
  const words = wordsOf(name);
  return Math.abs(northness(words)) > 1 || words.some((word) => DISPLACEMENT.test(word));
}

/** Whether names are those of one vector's parts: coordinates, or alike but for one sign, as u and v or dx and dy. */
export function namesComponents([first, ...others]: readonly string[]): boolean {
  const isAlike = (name: string) =>
    name.length === first.length &&
    name.split("").filter((sign, i) => sign !== first[i]).length === 1;
  return others.every(isAlike) || [first, others[0]].every(namesCoordinate);
}

/** Two of a model's columns, by index, in the order of a map's axes. Other lists stay as they are. */
export function eastThenNorth(
  { columns, inputTransforms }: ModelDefinition,
  inputs: readonly number[],
): readonly number[] {
  if (inputs.length !== 2) return inputs;
  const sphere = inputTransforms
    .flatMap((transform) => (transform.kind === "encode" ? transform.features : []))
    .find((feature) => feature.kind === "sphere");
  if (sphere && inputs.includes(sphere.column) && inputs.includes(sphere.latitude))
    return [sphere.column, sphere.latitude];
  const [first, second] = inputs.map((j) => wordsOf(columns[j].name));
  // A vertical section keeps its height on the vertical axis.
  const isSection = northness(second) === 0 && second.some((word) => VERTICAL.test(word));
  const isNorthFirst = northness(first) > 0 && northness(first) - northness(second) >= 1;
  return isNorthFirst && !isSection ? inputs.toReversed() : inputs;
}

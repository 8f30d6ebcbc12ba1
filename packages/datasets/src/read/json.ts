import { RbfError } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";
import { prepend, type Block, type Row, type Source } from "./block.js";
import type { Piece } from "./bytes.js";
import { createFeatureReader, featuresOf } from "./geojson.js";
import { checkCellCount, rowsOf, type JsonRows } from "./json-shapes.js";
import { isFields, isMarked, parseJson, toCell, toLiteral, unmarked } from "./json-values.js";
import type { Fields } from "./json-values.js";
import { checkLength, linesOf } from "./lines.js";
import type { ReadOptions } from "./options.js";

const DEEPEST_NESTING = 4;

interface Items extends JsonRows {
  readonly lines: readonly number[];
  readonly last: boolean;
  /** The document that they are from. */
  readonly whole?: unknown;
}

/** A header such as `[m],[s]` starts with a bracket too. */
export function looksLikeJson(start: string): boolean {
  const text = start.slice(0, 4096).replace(/^(\s*(\/\/|#|```).*\n)+/, "");
  return /^\s*(\{\s*["}]|\[\s*([[\]{"]|(-?[\d.eE+-]+|null)\s*(,|\]\s*$)))/.test(text);
}

/** JSON, JSON Lines or GeoJSON. `start` is the text of the first piece. */
export async function jsonSource(
  start: string,
  pieces: AsyncIterable<Piece<string>>,
  { columns = [] }: ReadOptions,
): Promise<Source> {
  const hasLines = /^\s*[[{][^\n]*[\]}][ \t]*\n\s*[[{]/.test(start);
  const knownNames = columns.map(({ name }) => name);
  const parsed = hasLines ? parseLines(pieces) : parseWhole(pieces, knownNames);
  const opening = (await parsed.next()).value as Items;
  const readFeature = createFeatureReader(opening.items, opening.whole);
  const itemsOf = ({ items, lines }: Items) =>
    readFeature ? items.map((item, i) => readFeature(item, lines[i])) : items;
  const places = placesOf(itemsOf(opening));
  const names = places ? [...places.keys()] : opening.names;

  async function* blocks(groups: AsyncIterable<Items>): AsyncGenerator<Block> {
    for await (const group of groups) {
      const { lines, last } = group;
      const rows = itemsOf(group).map((item, i) => {
        const place = `${hasLines ? "Line" : "Row"} ${lines[i]}`;
        const values = places ? valuesOf(item, places, place) : Array.isArray(item) ? item : [item];
        if (!names || values.length === names.length) return toRow(values);
        const message = `${place} has ${values.length} cells for ${names.length} columns. Use null for a gap.`;
        throw new RbfError("bad-data", message);
      });
      yield { rows, lines, last };
    }
  }
  const format = readFeature ? "geojson" : hasLines ? "jsonl" : "json";
  return { format, names, isTyped: true, hasLines, blocks: blocks(prepend(opening, parsed)) };
}

async function* parseLines(pieces: AsyncIterable<Piece<string>>): AsyncGenerator<Items> {
  for await (const { texts, lines, last } of linesOf(pieces)) {
    yield { items: texts.map((text, i) => parseJson(text, `Line ${lines[i]}`)), lines, last };
  }
}

async function* parseWhole(
  pieces: AsyncIterable<Piece<string>>,
  knownNames: readonly string[],
): AsyncGenerator<Items> {
  let text = "";
  for await (const { content } of pieces) {
    text = checkLength(text + content, "The JSON is over 256 MB. Save it as JSON Lines or CSV.");
  }
  const whole = parseJson(text, "The file");
  const features = featuresOf(whole);
  const rows = features ? { items: features } : rowsOf(whole, knownNames);
  yield { ...rows, lines: rows.items.map((_, index) => index + 1), last: true, whole };
}

/** Each key's column, if the items are records. */
function placesOf(items: readonly unknown[]): Map<string, number> | undefined {
  if (!items.some(isFields)) return undefined;
  const places = new Map<string, number>();
  for (const item of items.filter(isFields)) {
    eachField(item, (name) => places.has(name) || places.set(name, places.size));
  }
  checkCellCount(items.length, places.size);
  return places;
}

/** Visits a record's fields, naming nested ones as "outer.inner". */
function eachField(
  record: Fields,
  visit: (name: string, value: unknown) => void,
  prefix = "",
  depth = 0,
): void {
  for (const key of Object.keys(record)) {
    const [name, value] = [prefix + unmarked(key), record[key]];
    if (isFields(value) && depth < DEEPEST_NESTING) eachField(value, visit, `${name}.`, depth + 1);
    else visit(name, value);
  }
}

function valuesOf(item: unknown, places: ReadonlyMap<string, number>, place: string): unknown[] {
  if (!isFields(item)) {
    throw new RbfError("bad-data", `${place} is not an object like the others. Remove it.`);
  }
  const values = new Array<unknown>(places.size).fill(null);
  eachField(item, (name, value) => {
    const column = places.get(name);
    if (column !== undefined) values[column] = value;
    else if (value !== null) {
      const message = `${place} has a new key, "${name}". Add it to the first line, as null.`;
      throw new RbfError("bad-data", message);
    }
  });
  return values;
}

function toRow(values: readonly unknown[]): Row {
  const row: Cell[] & { literals?: string[] } = values.map(toCell);
  values.forEach((value, j) => {
    const isNested = typeof value === "object" && value !== null;
    if (isNested || isMarked(value)) (row.literals ??= [])[j] = toLiteral(value);
  });
  return row;
}

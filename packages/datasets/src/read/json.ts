import { RbfError } from "@rbf/core";
import { counted, type Cell } from "@rbf/core/fitting";
import { prepend, type Block, type Row, type Source } from "./block.js";
import type { Piece } from "./decode.js";

const LONGEST_TEXT = 2 ** 28;
const MOST_CELLS = 1e8;
const DEEPEST_NESTING = 4;

type Fields = Record<string, unknown>;

interface Items {
  readonly items: unknown[];
  readonly lines: number[];
  readonly last: boolean;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A header such as `[m],[s]` starts with a bracket too. */
export function looksLikeJson(start: string): boolean {
  const text = start.slice(0, 4096).replace(/^(\s*(\/\/|#|```).*\n)+/, "");
  return /^\s*(\{\s*["}]|\[\s*([[\]{"]|(-?[\d.eE+-]+|null)\s*(,|\]\s*$)))/.test(text);
}

/** JSON or JSON Lines. `start` is the text of the first piece. */
export async function jsonSource(
  start: string,
  pieces: AsyncIterable<Piece<string>>,
): Promise<Source> {
  const hasLines = /^\s*[[{][^\n]*[\]}][ \t]*\n\s*[[{]/.test(start);
  const groups = hasLines ? parseLines(pieces) : parseWhole(pieces);
  const first = (await groups.next()).value as Items;
  const format = hasLines ? "jsonl" : "json";
  const names = new Map<string, number>();
  if (!first.items.some(isFields)) return { format, blocks: toBlocks(prepend(first, groups)) };
  for (const item of first.items.filter(isFields)) {
    eachField(item, (name) => names.has(name) || names.set(name, names.size));
  }
  if (names.size * first.items.length > MOST_CELLS) {
    const size = `${counted(first.items.length, "record")} with ${counted(names.size, "key")}`;
    throw new RbfError(
      "too-large",
      `The JSON has ${size}, over 100 million cells. Save it as CSV.`,
    );
  }
  return { format, names: [...names.keys()], blocks: toBlocks(prepend(first, groups), names) };
}

function parse(text: string, place: string): unknown {
  try {
    // Python writes NaN and Infinity, which JSON lacks.
    const hasWords = text.includes("NaN") || text.includes("Infinity");
    const quote = (word: string) => (word.startsWith('"') ? word : `"${word}"`);
    return JSON.parse(
      hasWords ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g, quote) : text,
    );
  } catch (cause) {
    const fault = (cause as Error).message.replace(/\s+/g, " ").replace(/ is not valid JSON$/, "");
    const message = `${place} is not valid JSON: ${fault}. Correct it there.`;
    throw new RbfError("bad-data", message, { cause });
  }
}

function checkLength(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  throw new RbfError("too-large", "The JSON is over 256 MB. Save it as JSON Lines or CSV.");
}

async function* parseLines(pieces: AsyncIterable<Piece<string>>): AsyncGenerator<Items> {
  let pending = "";
  let line = 0;
  for await (const { content, last } of pieces) {
    const texts = content.split("\n");
    texts[0] = checkLength(pending + texts[0]);
    pending = last ? "" : texts.pop()!;
    const group: Items = { items: [], lines: [], last };
    for (const text of texts) {
      line++;
      if (text.trim() === "") continue;
      group.items.push(parse(text, `Line ${line}`));
      group.lines.push(line);
    }
    yield group;
  }
}

async function* parseWhole(pieces: AsyncIterable<Piece<string>>): AsyncGenerator<Items> {
  let text = "";
  for await (const { content } of pieces) text = checkLength(text + content);
  const items = itemsOf(parse(text, "The file"));
  yield { items, lines: items.map((_, index) => index + 1), last: true };
}

/** The rows of a list, of an object that wraps one, or of an object of columns. */
function itemsOf(value: unknown): unknown[] {
  if (!isFields(value)) return value as unknown[];
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return data.map((row) => Object.fromEntries(columns.map((name, j) => [name, row[j]])));
  }
  const entries = Object.entries(value);
  const lists = entries.filter(
    ([, list]) => Array.isArray(list) && typeof list[0] === "object" && list[0] !== null,
  );
  if (lists.length === 1) return lists[0][1] as unknown[];
  if (lists.length > 1) {
    const message = `The JSON has rows under "${lists[0][0]}" and "${lists[1][0]}". Keep one list.`;
    throw new RbfError("ambiguous", message);
  }
  if (!entries.every(([, column]) => typeof column === "object" && column !== null)) return [value];
  // pandas writes either columns keyed by row number or rows keyed by row number.
  if (entries.every(([key, row]) => /^\d+$/.test(key) && isFields(row)))
    return Object.values(value);
  const keyed = entries as [string, Fields][];
  const keys = Object.keys(keyed[0]?.[1] ?? {});
  const uneven = keyed.find(([, column]) => Object.keys(column).length !== keys.length);
  if (uneven) {
    const message = `Columns "${keyed[0][0]}" and "${uneven[0]}" differ in length. Use null for a gap.`;
    throw new RbfError("bad-shape", message);
  }
  return keys.map((key) => Object.fromEntries(keyed.map(([name, column]) => [name, column[key]])));
}

function toCell(value: unknown): Cell {
  if (typeof value !== "object" || value === null) return value as Cell;
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new RbfError("too-large", "The JSON is nested too deeply. Give a flat table.", { cause });
  }
}

/** Visits a record's fields, naming nested ones as "outer.inner". */
function eachField(
  record: Fields,
  visit: (name: string, value: unknown) => void,
  prefix = "",
  depth = 0,
): void {
  for (const key of Object.keys(record)) {
    const value = record[key];
    if (isFields(value) && depth < DEEPEST_NESTING) {
      eachField(value, visit, `${prefix}${key}.`, depth + 1);
    } else visit(prefix + key, value);
  }
}

async function* toBlocks(
  groups: AsyncIterable<Items>,
  names?: ReadonlyMap<string, number>,
): AsyncGenerator<Block> {
  for await (const { items, lines, last } of groups) {
    const rows = items.map((item, i): Row => {
      if (!names) return Array.isArray(item) ? item.map(toCell) : [toCell(item)];
      if (!isFields(item)) {
        const message = `The item at line ${lines[i]} is not an object like the others. Remove it.`;
        throw new RbfError("bad-data", message);
      }
      const row = new Array<Cell>(names.size).fill(null);
      eachField(item, (name, value) => {
        const column = names.get(name);
        if (column !== undefined) row[column] = toCell(value);
        else if (value !== null) {
          const message = `Line ${lines[i]} has a new key, "${name}". Add it to the first line, as null.`;
          throw new RbfError("bad-data", message);
        }
      });
      return row;
    });
    yield { rows, lines, last };
  }
}

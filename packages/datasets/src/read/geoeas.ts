// GeoEAS, the format of GSLIB and SGeMS: a title, the number of columns, a line for each name,
// and then rows of numbers.
import type { Source } from "./block.js";
import { isValue } from "./cell-kind.js";
import { blocksOf, checkWidth, type Lines } from "./lines.js";

const cellsOf = (text: string) => text.trim().split(/\s*,\s*|\s+/);

/** The names, if the text starts as such a file does. */
export function geoEasNames(start: string): string[] | undefined {
  // A grid's dimensions may follow the count.
  const count = Number(/^.*\n[ \t]*(\d+)([ \t]+[-+.\de]+)*[ \t]*\n/i.exec(start)?.[1]);
  // With one name, it could be a column of numbers with a slip in it.
  if (!(count > 1)) return undefined;
  const lines = start.split("\n", count + 3);
  const names = lines.slice(2, count + 2).map((name) => name.trim());
  const firstRow = cellsOf(lines[count + 2] ?? "");
  const areNames = names.every((name) => name !== "" && !isValue(cellsOf(name)[0]));
  return areNames && firstRow.length === count && firstRow.some(isValue) ? names : undefined;
}

export function geoEasSource(names: readonly string[], groups: AsyncIterable<Lines>): Source {
  const blocks = blocksOf(groups, (text, line) =>
    line > names.length + 2 ? checkWidth(cellsOf(text), names, line) : undefined,
  );
  return { format: "geoeas", names, blocks };
}

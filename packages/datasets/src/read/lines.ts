import { RbfError } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import type { Block, Row } from "./block.js";
import type { Piece } from "./bytes.js";

/** Half of the longest string that V8 allows. */
const LONGEST_TEXT = 2 ** 28;

/** Consecutive lines of a file, without the blank ones. */
export interface Lines {
  readonly texts: readonly string[];
  /** Each one's number, from 1. */
  readonly lines: readonly number[];
  readonly last: boolean;
}

export function checkLength(text: string, refusal: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  throw new RbfError("too-large", refusal);
}

/** For the formats that have a row on each line. */
export async function* linesOf(pieces: AsyncIterable<Piece<string>>): AsyncGenerator<Lines, void> {
  let pending = "";
  let line = 0;
  for await (const { content, last } of pieces) {
    const all = content.split("\n");
    const refusal = `Line ${line + 1} is longer than 256 MB. Check that the file is a table.`;
    all[0] = checkLength(pending + all[0], refusal);
    pending = last ? "" : all.pop()!;
    const group = { texts: [] as string[], lines: [] as number[], last };
    for (const text of all) {
      line++;
      if (text.trim() === "") continue;
      group.texts.push(text);
      group.lines.push(line);
    }
    if (group.texts.length > 0 || last) yield group;
  }
}

/** The cells of a line, if there is one for each of the names that the file declares. */
export function checkWidth<Cells extends readonly unknown[]>(
  cells: Cells,
  names: readonly string[],
  line: number,
): Cells {
  if (cells.length === names.length) return cells;
  const message = `Line ${line} has ${counted(cells.length, "value")}, but the file declares ${counted(names.length, "column")}. Give a value for each.`;
  throw new RbfError("bad-data", message);
}

/** Sparse lines are short and their rows wide. This many cells make a block of some 8 MB. */
const BLOCK_CELLS = 2 ** 20;

/** Each line as a row, or as nothing. */
export async function* blocksOf(
  groups: AsyncIterable<Lines>,
  toRow: (text: string, line: number) => Row | undefined,
): AsyncGenerator<Block> {
  for await (const group of groups) {
    let block = { rows: [] as Row[], lines: [] as number[], last: false };
    for (const [i, text] of group.texts.entries()) {
      const row = toRow(text, group.lines[i]);
      if (!row) continue;
      block.lines.push(group.lines[i]);
      if (block.rows.push(row) * row.length < BLOCK_CELLS) continue;
      yield block;
      block = { rows: [], lines: [], last: false };
    }
    yield { ...block, last: group.last };
  }
}

import { RbfError } from "@rbf/core";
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

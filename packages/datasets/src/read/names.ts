import { cellText, type Cell } from "@rbf/core/internal";
import { filledLength, isBlank, isComment, mostCommon, type Row } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";

const SAMPLE_ROWS = 1000;

/** A file's columns, and which of them go into the table. */
export interface Naming {
  /** A name for every column of the file, as it was written. */
  readonly header: readonly string[];
  readonly kept: readonly { readonly name: string; readonly index: number }[];
  /** Columns left out, numbered from 1. */
  readonly skipped: readonly number[];
  readonly notices: readonly string[];
}

/** Gives each column its own name, and leaves out row names and columns with nothing in them. */
export function nameColumns(written: readonly string[] | undefined, body: readonly Row[]): Naming {
  const rows = body.filter((row) => !isComment(row) && !row.every(isBlank));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const [usualLength = 0] = mostCommon(sample.map((row) => row.length));
  const [usualFilled = 0] = mostCommon(sample.map(filledLength));
  const isFilled = (index: number) => rows.some((row) => !isBlank(row[index]));
  const cellsAt = (index: number) => sample.map((row) => row[index]);

  let given = written ?? new Array<string>(usualLength).fill("");
  // R's write.table gives the row names no header cell.
  if (usualFilled === given.length + 1 && isCounting(cellsAt(0))) given = ["", ...given];
  const named = filledLength(given);
  // A few numbers past the last name are more likely a shifted row than a column.
  const width = given.findLastIndex(
    (_, j) =>
      j < named ||
      j < usualFilled ||
      (written ? isFilled(j) && cellsAt(j).some(isWord) : isFilled(j)),
  );
  const header = given.slice(0, width + 1).map((name, j) => (written ? name : `column${j + 1}`));

  const kept: { name: string; index: number }[] = [];
  const skipped: number[] = [];
  const notices: string[] = [];
  const reserved = new Set(header.map(tidy));
  const taken = new Map<string, number>();
  header.forEach((original, index) => {
    const base = tidy(original) || `column${index + 1}`;
    const isUnnamed = !written || /^(|Unnamed: \d+)$/.test(tidy(original));
    const isIndex = written && isUnnamed && index === 0 && named > 1 && isRowNames(cellsAt(0));
    const isAside = written && isUnnamed && index >= Math.max(named, usualFilled);
    if (isIndex || isAside || (isUnnamed && !isFilled(index))) {
      skipped.push(index + 1);
      if (isIndex) notices.push("The unnamed first column holds row names, and is not an input.");
      if (isAside) notices.push(`Left out the notes in unnamed column ${index + 1}.`);
      return;
    }
    let name = base;
    let copy = taken.get(base) ?? 1;
    while (taken.has(name) || (name !== tidy(original) && reserved.has(name))) {
      name = `${base}_${++copy}`;
    }
    taken.set(name, 1).set(base, copy);
    if (name !== base) notices.push(`Renamed a second column "${base}" to "${name}".`);
    kept.push({ name, index });
  });
  for (let j = header.length; j < given.length; j++) skipped.push(j + 1);
  return { header, kept, skipped, notices };
}

const tidy = (name: string) => name.normalize().replace(/\s+/g, " ").trim();

function isRowNames(cells: readonly Cell[]): boolean {
  const texts = cells.map(cellText).filter((text) => text !== null);
  return (
    texts.length > 0 &&
    (texts.every((text) => /^\d+$/.test(text)) ||
      (new Set(texts).size === texts.length && !texts.every(isValue)))
  );
}

/** Row names that cannot be mistaken for the whole part of a number with a decimal comma. */
function isCounting(cells: readonly Cell[]): boolean {
  return isRowNames(cells) && new Set(cells).size === cells.length;
}

// Columns aligned with spaces, where a cell may be blank or hold a space itself.
import { isComment, mostCommon } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";

const SAMPLE_LINES = 300;
const TWO_WORDS = /\p{L}\.? \p{L}/u;

/** Mends the cells of a line that was split at its spaces. */
export type Aligner = (cells: string[], line: string) => string[];

/** A run of characters between spaces, and its place in the line. */
interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

function spansOf(line: string): Span[] {
  return Array.from(line.matchAll(/\S+/g), ({ 0: text, index: start }) => ({
    text,
    start,
    end: start + text.length,
  }));
}

/** Joins words that one space parts, as in New York. */
function joinWords(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  spans.forEach((span, i) => {
    const before = joined.at(-1);
    if (before?.end === span.start - 1 && isWord(spans[i - 1].text) && isWord(span.text)) {
      joined[joined.length - 1] = { ...before, text: `${before.text} ${span.text}`, end: span.end };
    } else joined.push(span);
  });
  return joined;
}

/** Where each column lies, if the full rows agree. */
function findColumns(rows: readonly Span[][]) {
  // A column may be blank in most rows, but a longer line or two are titles or mistakes.
  const lengths = rows.map((row) => row.length);
  const width = Math.max(mostCommon(lengths)[0] ?? 0, lengths.toSorted((a, b) => b - a)[2] ?? 0);
  const full = rows.filter((row) => row.length === width);
  const body = full.slice(full.length >> 2);
  const columns = Array.from({ length: width }, (_, j) => ({
    start: Math.min(...body.map((row) => row[j].start)),
    end: Math.max(...body.map((row) => row[j].end)),
  }));
  // Cells of one length line up by themselves, and would after a lost cell too.
  const isPadded = body.some((row) =>
    row.some(({ start }, j) => j > 0 && start > row[j - 1].end + 1),
  );
  const areApart = columns.every(({ start }, j) => j === 0 || start > columns[j - 1].end);
  return isPadded && areApart ? columns : undefined;
}

/** Undefined unless the start of the file has aligned columns. */
export function createAligner(start: string): Aligner | undefined {
  const lines = start.split("\n", SAMPLE_LINES).filter((line) => !isComment([line]));
  if (lines.some((line) => line.includes("\t"))) return undefined;
  const split = lines.map(spansOf).filter((row) => row.some(({ text }) => isValue(text)));
  const joined = split.map(joinWords);
  // Where most rows have such words, they are two columns.
  const joins = 2 * joined.filter((row, i) => row.length < split[i].length).length < split.length;
  const columns = findColumns(joins ? joined : split);
  if (!columns) return undefined;
  return (cells, line) => {
    const isSound = cells.length === columns.length && !(joins && TWO_WORDS.test(line));
    if (isSound || line.includes('"')) return cells;
    const spans = joins ? joinWords(spansOf(line)) : spansOf(line);
    if (spans.length === columns.length) return spans.map(({ text }) => text);
    if (!cells.some(isValue)) return cells;
    const row = columns.map(() => "");
    for (const span of spans) {
      const under = columns.filter(({ start, end }) => span.start < end && span.end > start);
      const j = columns.indexOf(under[0]);
      if (under.length !== 1 || row[j] !== "") return cells;
      row[j] = span.text;
    }
    return row;
  };
}

// Columns aligned with spaces, where a cell may be blank or hold a space itself.
import { isComment, mostCommon } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";

const SAMPLE_LINES = 1000;

/** A run of characters between spaces, and its place in the line. */
interface Span {
  text: string;
  start: number;
  end: number;
}

function spansOf(line: string): Span[] {
  return Array.from(line.matchAll(/\S+/g), ({ 0: text, index: start }) => ({
    text,
    start,
    end: start + text.length,
  }));
}

/** Joins words that one space parts, as in New York, while there are more spans than columns. */
function joinWords(spans: readonly Span[], width: number): Span[] {
  const joined: Span[] = [];
  spans.forEach((span, i) => {
    const before = joined.at(-1);
    const isCrowded = joined.length + spans.length - i > width;
    if (
      isCrowded &&
      before?.end === span.start - 1 &&
      isWord(spans[i - 1].text) &&
      isWord(span.text)
    ) {
      joined[joined.length - 1] = { ...before, text: `${before.text} ${span.text}`, end: span.end };
    } else joined.push(span);
  });
  return joined;
}

/** Where each column lies, if the full rows agree. */
function findColumns(text: string): Span[] | undefined {
  const lines = text.split("\n", SAMPLE_LINES).filter((line) => !isComment([line]));
  if (lines.some((line) => line.includes("\t"))) return undefined;
  const rows = lines
    .map((line) => joinWords(spansOf(line), 0))
    .filter((spans) => spans.some(({ text }) => isValue(text)));
  const [usual = 0] = mostCommon(rows.map((spans) => spans.length));
  // A column may be blank in most rows, but one longer line is a title or a mistake.
  const lengths = rows.map((spans) => spans.length).sort((a, b) => b - a);
  const width = Math.max(usual, lengths[Math.min(2, lengths.length - 1)] ?? 0);
  const full = rows.filter((spans) => spans.length === width);
  const recent = full.slice(full.length >> 2);
  const columns = Array.from({ length: width }, (_, j) => ({
    text: "",
    start: Math.min(...recent.map((spans) => spans[j].start)),
    end: Math.max(...recent.map((spans) => spans[j].end)),
  }));
  // Cells of one length line up by themselves, and would after a lost cell too.
  const isPadded = recent.some((spans) =>
    spans.some(({ start }, j) => j > 0 && start > spans[j - 1].end + 1),
  );
  const areApart = columns.every(({ start }, j) => j === 0 || start > columns[j - 1].end);
  return isPadded && areApart ? columns : undefined;
}

/** Mends the cells of a line that was split at its spaces, if they are too few or too many. */
export type Aligner = (cells: string[], line: string) => string[];

/** Undefined unless the start of the file has aligned columns. */
export function createAligner(start: string): Aligner | undefined {
  const columns = findColumns(start);
  if (!columns) return undefined;
  return (cells, line) => {
    if (cells.length === columns.length || line.includes('"')) return cells;
    const hasValues = cells.some(isValue);
    const spans = joinWords(spansOf(line), hasValues ? 0 : columns.length);
    if (spans.length === columns.length) return spans.map(({ text }) => text);
    if (!hasValues) return cells;
    const row = columns.map(() => "");
    for (const { text, start, end } of spans) {
      const under = columns.filter((column) => start < column.end && end > column.start);
      const j = columns.indexOf(under[0]);
      if (under.length !== 1 || row[j] !== "") return cells;
      row[j] = text;
    }
    return row;
  };
}

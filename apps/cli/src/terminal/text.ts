// Text for people: numbers, aligned columns and notices.

/** Whether a line of stderr can be redrawn. */
export const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";

/** A name from a file must not be able to send the terminal commands. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** A number to a few significant digits, but with all of its whole part. */
export function formatNumber(value: number): string {
  return formatDigits(value, 4);
}

export function formatDigits(value: number, digits: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e12)) return value.toExponential(2);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function formatShare(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}

/** ISO 8601, without the parts that are 0. */
export function formatTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/T00:00:00\.000Z|\.000(?=Z)/, "");
}

export function formatSeconds(seconds: number): string {
  return `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
}

/**
 * Rows in aligned columns. The first `leftAligned` are text, and the others numbers. The last cell
 * of a short row may run across the columns that it lacks.
 */
export function formatTable(rows: readonly (readonly string[])[], leftAligned = 1): string {
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const spans = (row: readonly string[], j: number) => row.length < count && j === row.length - 1;
  const widths = Array.from({ length: count }, (_, j) =>
    rows.reduce((most, row) => Math.max(most, spans(row, j) ? 0 : (row[j]?.length ?? 0)), 0),
  );
  const lines = rows.map((row) =>
    row
      .map((cell, j) =>
        j < leftAligned || spans(row, j) ? cell.padEnd(widths[j]) : cell.padStart(widths[j]),
      )
      .join("  "),
  );
  return lines.map((line) => `${printable(line).trimEnd()}\n`).join("");
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Tells the user something that is not a result. */
export function notify(...notices: readonly string[]): void {
  const clearLine = isTerminal ? "\r\x1b[K" : "";
  for (const notice of notices) process.stderr.write(`${clearLine}note: ${printable(notice)}\n`);
}

// Markdown tables, printed a row at a time since rows are slow to come.

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}

export function rounded(value: number, digits = 3): string {
  const short = Number(value.toPrecision(digits));
  return short !== 0 && Math.abs(short) < 1e-3 ? short.toExponential() : String(short);
}

export function duration(seconds: number): string {
  if (seconds >= 1) return `${rounded(seconds)} s`;
  return seconds >= 1e-3 ? `${rounded(seconds * 1e3)} ms` : `${rounded(seconds * 1e6)} µs`;
}

export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** A target, marked if it was missed. */
export const verdict = (target: string, met: boolean): string =>
  met ? target : `${target}, **missed**`;

// The cursor is never hidden and no signal is caught, so Ctrl-C ends a fit at once and leaves the
// terminal as it was.
import type { TrainingProgress } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { formatNumber, isTerminal, printable } from "./text.js";

const BAR_CELLS = 20;
const MILLISECONDS_BETWEEN_FRAMES = 100;

export type ShowProgress = (progress: TrainingProgress) => void;

/** A filling bar when the end is known, otherwise a block that moves to and fro. */
function bar({ step, total }: TrainingProgress, seconds: number): string {
  if (total) {
    const done = Math.min(1, Math.max(0, step / total));
    const cells = "█".repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    return `${cells} ${Math.floor(100 * done)}%`;
  }
  const room = BAR_CELLS - 3;
  const start = Math.abs((Math.round(10 * seconds) % (2 * room)) - room);
  return `${"░".repeat(start)}███`.padEnd(BAR_CELLS, "░");
}

function frame(label: string, progress: TrainingProgress, seconds: number): string {
  const { units, loss, pass, rowsRead } = progress;
  const parts = [
    label,
    bar(progress, seconds),
    `${seconds.toFixed(0)} s`,
    rowsRead !== undefined && `pass ${pass}: ${counted(rowsRead, "row")}`,
    units !== undefined && counted(units, "unit"),
    loss !== undefined && `loss ${formatNumber(loss)}`,
  ];
  return parts.filter(Boolean).join("  ");
}

/** Runs `work` with a progress line on stderr, if that is a terminal. */
export async function withProgress<Result>(
  label: string,
  work: (show: ShowProgress) => Result | Promise<Result>,
): Promise<Result> {
  if (!isTerminal) return work(() => {});
  const { stderr } = process;
  const draw = (text: string) =>
    stderr.write(`\r${printable(text).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  const started = performance.now();
  let drawn = started;
  let latest: TrainingProgress = { step: 0 };
  const show = (progress = latest) => {
    latest = progress;
    const now = performance.now();
    if (now - drawn < MILLISECONDS_BETWEEN_FRAMES) return;
    drawn = now;
    draw(frame(label, progress, (now - started) / 1000));
  };
  draw(`${label}…`);
  // Work that lets timers run keeps the line moving, even while it has nothing to report.
  const timer = setInterval(show, MILLISECONDS_BETWEEN_FRAMES);
  try {
    return await work(show);
  } finally {
    clearInterval(timer);
    draw("");
  }
}

// Several trainers on the same rows, one after another. The caller says how one is tested.
import { RbfError, type CommonOptions, type Table, type Trainer } from "@rbf/core";
import { findColumn } from "@rbf/core/internal";

type Task = NonNullable<CommonOptions["task"]>;
/** A trainer, or a description of one that runs elsewhere. */
type Entrant = Pick<Trainer, "name" | "task">;

/** The seconds that each trainer gets: about as long as a person will wait for one. */
export const DEFAULT_TIME_LIMIT = 60;
// A longer timer fires at once.
const MOST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** A trainer's score, or what it threw. */
export type Standing<Score> =
  | { readonly trainer: string; readonly score: Score; readonly failure?: undefined }
  | { readonly trainer: string; readonly score?: undefined; readonly failure: unknown };

export interface ComparisonOptions {
  /** In seconds, for each trainer. */
  readonly timeLimit: number;
  /** Ends the comparison. The trainer under test then gets no standing. */
  readonly signal?: AbortSignal;
}

/** States the task, without which a trainer that only classifies would take numbers for classes. */
export function withTask<Options extends CommonOptions>(
  options: Options,
  table: Table,
  target: readonly string[],
): Options & { readonly task: Task } {
  const usual = findColumn(table, target[0]).type === "text" ? "classification" : "regression";
  return { ...options, task: options.task ?? usual };
}

/** The trainers to compare when the user names none: all that can do the task, `auto` first. */
export function suitableTrainers<Each extends Entrant>(
  trainers: readonly Each[],
  task: Task,
): Each[] {
  return trainers
    .filter((trainer) => (trainer.task ?? task) === task)
    .sort((a, b) => Number(b.name === "auto") - Number(a.name === "auto"));
}

/** Gives each trainer's standing as it comes. `test` must end when its signal is aborted. */
export async function* compareTrainers<Each extends Entrant, Score>(
  trainers: readonly Each[],
  test: (trainer: Each, signal: AbortSignal) => Promise<Score>,
  { timeLimit, signal }: ComparisonOptions,
): AsyncGenerator<Standing<Score>> {
  for (const each of trainers) {
    if (signal?.aborted) return;
    const turn = new AbortController();
    const end = () => turn.abort();
    const timer = setTimeout(end, Math.min(1000 * timeLimit, MOST_TIMER_MILLISECONDS));
    signal?.addEventListener("abort", end);
    const outcome = await test(each, turn.signal).then(
      (score) => ({ score }),
      (failure: unknown) => ({ failure: turn.signal.aborted ? outOfTime(timeLimit) : failure }),
    );
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
    if (!signal?.aborted) yield { trainer: each.name, ...outcome };
  }
}

function outOfTime(timeLimit: number): RbfError {
  const message = `Stopped after ${timeLimit} s. Raise the time limit.`;
  return new RbfError("cancelled", message, { option: "timeLimit" });
}

/** The least error first. Ties keep their order, and scores with no error go last. */
export function rank<Score extends { readonly error?: number }>(scores: readonly Score[]): Score[] {
  const key = ({ error = NaN }: Score) => (Number.isFinite(error) ? error : Number.MAX_VALUE);
  return scores.toSorted((a, b) => key(a) - key(b));
}

// A value that takes time to work out, and that never outlives the question that it answers.
import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { faultOf, type Fault } from "../protocol.js";

/** Both are absent while there is no question, or no answer yet. */
export interface Answer<Result> {
  readonly result?: Result;
  readonly fault?: Fault;
}

const NO_ANSWER = {};

export function answerTo<Question, Result>(
  question: ReadonlySignal<Question | undefined>,
  ask: (question: Question) => Promise<Result>,
): ReadonlySignal<Answer<Result>> {
  const latest = signal<Answer<Result> & { readonly asked: Question }>();
  effect(() => {
    const asked = question.value;
    if (asked === undefined) return;
    const settle = (answer: Answer<Result>) => {
      if (question.peek() === asked) latest.value = { ...answer, asked };
    };
    untracked(() => ask(asked)).then(
      (result) => settle({ result }),
      (error) => settle({ fault: faultOf(error) }),
    );
  });
  return computed(() =>
    latest.value && latest.value.asked === question.value ? latest.value : NO_ANSWER,
  );
}

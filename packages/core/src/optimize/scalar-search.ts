/**
 * Finds a least loss along one axis, such as the logarithm of a setting. It walks downhill from
 * `start` in strides of each size in turn, and tries no position twice.
 */
export function* searchDownhill<Trial extends { readonly loss: number }, Yielded>(
  attempt: (position: number) => Generator<Yielded, Trial, void>,
  { start, rivals = [], low, high, strides, gain = 0 }: Walk,
): Generator<Yielded, Trial, void> {
  const clamp = (position: number) => Math.min(Math.max(position, low), high);
  let at = clamp(start);
  let best = yield* attempt(at);
  const tried = new Set([at]);
  for (const rival of rivals.map(clamp)) {
    if (tried.has(rival)) continue;
    tried.add(rival);
    const trial = yield* attempt(rival);
    if (trial.loss < best.loss) [at, best] = [rival, trial];
  }
  for (const stride of strides) {
    for (const step of [stride, -stride]) {
      for (let next = clamp(at + step); !tried.has(next); next = clamp(next + step)) {
        tried.add(next);
        const trial = yield* attempt(next);
        // Where nothing has worked yet there is no slope to follow, so it walks on.
        if (!(best.loss < Infinity) && !(trial.loss < Infinity)) continue;
        if (!(trial.loss < best.loss * (1 - gain))) break;
        [at, best] = [next, trial];
      }
    }
  }
  return best;
}

interface Walk {
  readonly start: number;
  /** Other places to start from, if the loss is less there. */
  readonly rivals?: readonly number[];
  readonly low: number;
  readonly high: number;
  /** Each is tried in its own direction first. */
  readonly strides: readonly number[];
  /** The share of the loss that a step must save. */
  readonly gain?: number;
}

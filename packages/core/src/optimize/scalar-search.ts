import { clamp } from "../base/statistics.js";

// Losses closer than this share are equal, so that rounding error never steers the search.
const TIE = 1e-6;

/**
 * Finds a least loss along one axis, such as the logarithm of a setting, by pattern search (Hooke
 * and Jeeves, 1961). From the best of `start` and its `rivals` it walks downhill in strides of each
 * size in turn, and tries no position twice.
 */
export function* searchDownhill<Result extends { readonly loss: number }, Yielded>(
  attempt: (position: number) => Generator<Yielded, Result, void>,
  { start, rivals = [], low, high, strides, gain = TIE }: Walk,
): Generator<Yielded, Result, void> {
  const inside = (position: number) => clamp(position, low, high);
  let at = inside(start);
  let best = yield* attempt(at);
  const tried = new Set([at]);
  for (const rival of rivals.map(inside)) {
    if (tried.has(rival)) continue;
    tried.add(rival);
    const result = yield* attempt(rival);
    if (result.loss < best.loss * (1 - TIE)) [at, best] = [rival, result];
  }
  for (const stride of strides) {
    for (const step of [stride, -stride]) {
      for (let next = inside(at + step); !tried.has(next); next = inside(next + step)) {
        tried.add(next);
        const result = yield* attempt(next);
        // Where nothing has worked yet there is no slope to follow, so it walks on.
        if (!(best.loss < Infinity) && !(result.loss < Infinity)) continue;
        if (!(result.loss < best.loss * (1 - gain))) break;
        [at, best] = [next, result];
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

const SECONDS_TO_SPEND = 2;
const LONG_RUN_SECONDS = 10;
const LEAST_RUNS = 3;

/** The fastest of repeated runs; a long run is made once. peers/job.py has the same rule. */
export function fastest<Result>(work: () => Result): { seconds: number; result: Result } {
  let [seconds, spent] = [Infinity, 0];
  for (let runs = 1; ; runs++) {
    const start = performance.now();
    const result = work();
    const taken = (performance.now() - start) / 1000;
    seconds = Math.min(seconds, taken);
    spent += taken;
    if (spent > (runs < LEAST_RUNS ? LONG_RUN_SECONDS : SECONDS_TO_SPEND))
      return { seconds, result };
  }
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder, runJob } from "../processes.js";
import type { Settings } from "../settings.js";
import { sampleSurface } from "../surface.js";
import { duration, megabytes, printHeader, printRow, rounded, verdict } from "../table.js";
import { cases, type Case, type Job, type Measurement, type Side } from "./cases.js";

// Two solvers of the same equations differ in error by rounding, and two seeds by a few percent.
const SAME_ERROR = 1.02;

/** Writes a case's data to a folder, and lends a function that measures one side on it. */
export function withCase<Result>(
  { rows, inputs, noise, queries = 2000, timed }: Omit<Case, "name" | "ours" | "peers">,
  work: (
    measure: (side: Side, python?: string, variables?: Record<string, string>) => Measurement,
  ) => Result,
): Result {
  return inScratchFolder((folder) => {
    const [{ x, y }, test] = [
      sampleSurface(rows, inputs, noise),
      sampleSurface(queries, inputs, 0, 2),
    ];
    for (const [name, values] of Object.entries({
      x: x.data,
      y,
      query: test.x.data,
      truth: test.y,
    })) {
      writeFileSync(join(folder, name), values);
    }
    return work(({ method, options }, python, variables) => {
      const job: Job = { folder, inputs, timed, method, options };
      return python
        ? runJob(python, "../peers/job.py", job)
        : runJob(process.execPath, "./speed/job.js", job, variables);
    });
  });
}

export function runSpeed({ python, wants }: Settings): void {
  printHeader(
    "Work",
    "Ours",
    "Fastest peer",
    "Its time",
    "Ratio",
    "Target",
    "Our error",
    "Its error",
    "Our memory",
  );
  for (const row of cases.filter(({ name }) => wants(name))) {
    withCase(row, (measure) => {
      const ours = measure(row.ours);
      const peers = row.peers.map((peer) => ({
        peer,
        ...measure(peer, peer.inNode ? undefined : python),
      }));
      const [best] = peers.sort((a, b) => a.seconds - b.seconds);
      const { target = 2, per = 1 } = row;
      const ratio = best.seconds / ours.seconds;
      const met = ratio >= target && ours.error <= SAME_ERROR * best.error + 1e-9;
      printRow(
        row.name,
        duration(ours.seconds / per),
        best.peer.name,
        duration(best.seconds / per),
        `${rounded(ratio, 2)}×`,
        verdict(`${target}×`, met),
        rounded(ours.error),
        rounded(best.error),
        megabytes(ours.bytes),
      );
    });
  }
}

import { readTable } from "@rbf/datasets/read";
import { expect, onTestFinished, test, vi } from "vitest";
import { compareTrainers, rank, suitableTrainers, withTask } from "./comparison.js";

const named = (...names) => names.map((name) => ({ name }));
const untilAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", reject));

async function all(standings) {
  const found = [];
  for await (const standing of standings) found.push(standing);
  return found;
}

test("the task follows the target unless it is given, and picks the trainers", async () => {
  const { table } = await readTable("size,kind\n1,a\n2,b\n");
  expect(withTask({ seed: 2 }, table, ["size"])).toEqual({ seed: 2, task: "regression" });
  expect(withTask({}, table, ["kind"]).task).toBe("classification");
  expect(withTask({ task: "classification" }, table, ["size"]).task).toBe("classification");

  const trainers = [{ name: "pnn", task: "classification" }, ...named("ols", "auto")];
  expect(suitableTrainers(trainers, "regression")).toEqual(named("auto", "ols"));
  expect(suitableTrainers(trainers, "classification")).toHaveLength(3);
});

test("each trainer has the whole time limit, and the queue goes on past a failure", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const tests = {
    endless: untilAborted,
    broken: () => Promise.reject(new Error("no")),
    slow: (signal) =>
      Promise.race([untilAborted(signal), new Promise((done) => setTimeout(done, 9000, 0.5))]),
  };
  const standings = all(
    compareTrainers(named(...Object.keys(tests)), ({ name }, signal) => tests[name](signal), {
      timeLimit: 10,
    }),
  );
  await vi.advanceTimersByTimeAsync(19_000);
  expect(await standings).toMatchObject([
    { trainer: "endless", failure: { code: "cancelled", option: "timeLimit" } },
    { trainer: "broken", failure: { message: "no" } },
    { trainer: "slow", score: 0.5 },
  ]);
});

test("an abandoned comparison blames no trainer and starts no other", async () => {
  const controller = new AbortController();
  const testOne = vi.fn((_, signal) => untilAborted(signal));
  const options = { timeLimit: Infinity, signal: controller.signal };
  const standings = all(compareTrainers(named("a", "b"), testOne, options));
  controller.abort();
  expect(await standings).toEqual([]);
  expect(testOne).toHaveBeenCalledOnce();
});

test("a score that is not a number never wins", () => {
  const errors = rank([NaN, 2, undefined, 0].map((error) => ({ error }))).map(({ error }) => error);
  expect(errors).toEqual([0, 2, NaN, undefined]);
});

// Drives training. The page asks for each moment, so pausing is just not asking.
import { batch, effect, signal, untracked } from "@preact/signals";
import { faultOf, type Advance, type Fault, type Pace } from "../protocol.js";
import { engine } from "./connection.js";
import { whenDrawn } from "./display.js";
import { isDragging, job, type Job } from "./job.js";
import { savedFile } from "./saved-model.js";
import { dwellTime, hurriedPace, ONE_STEP, watchedPace } from "./pace.js";
import { extend, isAtEnd, position, timeline } from "./timeline.js";

export type Status = "training" | "paused" | "finished" | "stopped" | "failed";

interface Run {
  readonly job: Job;
  readonly isHurried: boolean;
  hasStarted?: boolean;
  hasMoments?: boolean;
}

// How long a trainer may go without yielding before its worker is ended.
const PATIENCE_ON_STOP = 100;
const PATIENCE_ON_CHANGE = 600;
const PATIENCE_ON_DRAG = 300;
// Training waits this long after a hurried moment, so that painting it has the cores.
const PAINTING_TIME = 12;

export const status = signal<Status>("training");
export const progress = signal<Advance>();
export const trainingFault = signal<Fault>();

let run: Run | undefined;
let stepsOwed = 0;
let hurriesNext = false;
let isDriving = false;
let pendingCall: Promise<unknown> | undefined;
let wake = () => {};

function endWorkerIfStuck(patience: number): void {
  const call = pendingCall;
  if (call) setTimeout(() => pendingCall === call && engine.end(), patience);
}

function finish(next: Status, fault?: Fault): void {
  run = undefined;
  batch(() => ([status.value, trainingFault.value, progress.value] = [next, fault, undefined]));
}

function advanceRun(own: Run, pace: Pace): Promise<Advance | undefined> {
  const { study, trainer, options } = own.job;
  const call = engine.attempt(
    async (remote) => {
      const starting = own.hasStarted || remote.start(trainer, options);
      own.hasStarted = true;
      return (await Promise.all([starting, remote.advance(pace)]))[1];
    },
    { study },
  );
  pendingCall = call;
  return call.finally(() => (pendingCall = undefined));
}

async function work(own: Run): Promise<void> {
  const moments = own.hasMoments ? timeline.value.moments : [];
  const pace = stepsOwed > 0 ? ONE_STEP : (own.isHurried ? hurriedPace : watchedPace)(moments);
  // A moving point would replace every run before its first fit, so that fit is waited for.
  const isAwaited = () => isDragging.value && !own.hasMoments;
  const deadline = performance.now() + PATIENCE_ON_DRAG;
  let advance = await advanceRun(own, pace);
  while (advance && !advance.moment && isAwaited() && performance.now() < deadline)
    advance = await advanceRun(own, pace);

  // A new worker knows nothing of the run.
  if (!advance) own.hasStarted = own.hasMoments = false;
  if (!advance || (run !== own && !isAwaited())) return;
  if (run === own) progress.value = advance;
  if (!advance.moment) return;
  extend({ origin: own.job, study: own.job.study, moments }, advance.moment);
  own.hasMoments = true;
  if (run !== own) return;
  stepsOwed = Math.max(0, stepsOwed - 1);
  if (advance.moment.outcome) finish("finished");
}

async function drive(): Promise<void> {
  wake();
  if (isDriving) return;
  isDriving = true;
  while (run && (status.value === "training" || stepsOwed > 0)) {
    const [own, before, began] = [run, timeline.value, performance.now()];
    const isReplay = own.hasMoments && !isAtEnd.value;
    if (isReplay) position.value++;
    else await work(own).catch((error) => run === own && finish("failed", faultOf(error)));
    if (!isReplay && timeline.value === before) continue;
    await whenDrawn();
    if (run !== own || status.value !== "training") continue;
    await new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(
        resolve,
        own.isHurried ? PAINTING_TIME : began + dwellTime(position.value) - performance.now(),
      );
    });
  }
  isDriving = false;
}

function begin(next: Job, isHurried: boolean, isPaused = false): void {
  endWorkerIfStuck(PATIENCE_ON_CHANGE);
  finish(isPaused ? "paused" : "training");
  run = { job: next, isHurried };
  stepsOwed = Number(isPaused);
  void drive();
}

/** The run that the next change starts is an answer to an edit, and is not slowed for watching. */
export function hurryNextRun(): void {
  hurriesNext = true;
  queueMicrotask(() => (hurriesNext = false));
}

export function play(): void {
  if (!run) return job.value && begin(job.value, false);
  status.value = "training";
  void drive();
}

export function pause(): void {
  if (run) status.value = "paused";
}

export function step(): void {
  pause();
  if (!isAtEnd.value && (!run || run.hasMoments)) position.value++;
  else if (!run) reset();
  else {
    stepsOwed++;
    void drive();
  }
}

export function reset(): void {
  if (job.value) begin(job.value, false, true);
}

/** Keeps the moments so far. */
export function stop(): void {
  endWorkerIfStuck(PATIENCE_ON_STOP);
  finish("stopped");
}

export function seek(index: number): void {
  pause();
  position.value = index;
}

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

effect(() => {
  const next = savedFile.value ? undefined : job.value;
  untracked(() => {
    const isHurried = hurriesNext || isDragging.value || prefersStillness.matches;
    if (next) return begin(next, isHurried);
    endWorkerIfStuck(PATIENCE_ON_CHANGE);
    finish("stopped");
  });
});

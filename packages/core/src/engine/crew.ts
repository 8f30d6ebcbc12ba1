import { Board } from "./board.js";
import { startWorker, type StartedWorker } from "./host.js";
import type { ParallelTask, Thread } from "./thread.js";
import engineScript from "./worker.generated.js";

// Costs are floating-point operations, of which a thread does about ten million a millisecond.
const LEAST_SHARED_COST = 1e6;
const COST_THAT_REPAYS_STARTING = 3e8;

/** The worker threads of one engine memory. They start once there has been enough work for them. */
export class Crew {
  readonly #module: WebAssembly.Module;
  readonly #thread: Thread;
  readonly #board: Board;
  readonly threads: number;
  #workers: StartedWorker[] | undefined;
  #script = engineScript;
  #costSoFar = 0;

  constructor(module: WebAssembly.Module, thread: Thread, threads: number) {
    this.#module = module;
    this.#thread = thread;
    this.#board = new Board(thread);
    this.threads = threads;
  }

  run<Job>(task: ParallelTask<Job>, job: Job, parts: number, cost: number): void {
    if (parts > 1 && cost >= LEAST_SHARED_COST) {
      if (task.script && task.script !== this.#script) {
        this.stop();
        this.#script = task.script;
      }
      this.#costSoFar += cost;
      if (this.#costSoFar >= COST_THAT_REPAYS_STARTING) this.#start();
      if (this.#workers?.length) return this.#board.lead(task, job, parts);
    }
    for (let part = 0; part < parts; part++) task.run(this.#thread, job, part);
  }

  /** A worker's own workers start only while it waits, so an asynchronous job waits for them. */
  async ready(): Promise<void> {
    if (!("WorkerGlobalScope" in globalThis)) return;
    for (const worker of this.#start()) await worker.ready;
  }

  stop(): void {
    this.#board.dismiss();
    for (const worker of this.#workers ?? []) worker.stop();
    this.#workers = undefined;
  }

  #start(): StartedWorker[] {
    if (this.#workers) return this.#workers;
    const shared = {
      module: this.#module,
      memory: this.#thread.memory,
      generation: this.#board.generation,
    };
    return (this.#workers = Array.from({ length: this.threads - 1 }).flatMap(
      (_, i) => startWorker(this.#script, { ...shared, index: i + 1 }) ?? [],
    ));
  }
}

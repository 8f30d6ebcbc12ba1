// What differs between Node and a browser. Node's modules are asked for at run time,
// so that bundlers see no import of them.

/** What a worker is given when it starts. */
export interface WorkerStart {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  index: number;
  generation: number;
}

interface NodeWorker {
  on(event: "error", listener: () => void): void;
  unref(): void;
  terminate(): unknown;
}

interface NodeProcess {
  env: Record<string, string | undefined>;
  constrainedMemory?(): number | undefined;
  getBuiltinModule?: {
    (name: "node:os"): { availableParallelism(): number; totalmem(): number };
    (name: "node:worker_threads"): {
      Worker: new (source: string, options: object) => NodeWorker;
      workerData: WorkerStart;
    };
  };
}

export interface StartedWorker {
  /** Settles once the worker runs or has failed to; absent where nothing need wait for that. */
  ready?: Promise<unknown>;
  stop(): void;
}

const MOST_DEFAULT_THREADS = 8;

function nodeProcess(): NodeProcess | undefined {
  return (globalThis as { process?: NodeProcess }).process;
}

/** A page's own thread may not wait, and only an isolated page may share memory. */
export function canUseWorkers(): boolean {
  if (typeof SharedArrayBuffer === "undefined") return false;
  return nodeProcess()?.getBuiltinModule !== undefined || "WorkerGlobalScope" in globalThis;
}

export function defaultThreads(): number {
  const requested = Number(nodeProcess()?.env.RBF_THREADS);
  if (requested >= 1) return Math.floor(requested);
  const cores =
    nodeProcess()?.getBuiltinModule?.("node:os").availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency;
  return Math.min(cores || 1, MOST_DEFAULT_THREADS);
}

/** The bytes that the machine or its container has, where that is known. */
export function installedMemory(): number {
  const total = nodeProcess()?.getBuiltinModule?.("node:os").totalmem() ?? Infinity;
  return Math.min(total, nodeProcess()?.constrainedMemory?.() || Infinity);
}

/** A worker that cannot start is not missed: the calling thread does its share. */
export function startWorker(script: string, start: WorkerStart): StartedWorker | undefined {
  try {
    const threads = nodeProcess()?.getBuiltinModule?.("node:worker_threads");
    if (threads) {
      const options = { eval: true, execArgv: [], workerData: start };
      const worker = new threads.Worker(script, options);
      worker.on("error", () => {});
      worker.unref();
      return { stop: () => void worker.terminate() };
    }
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url);
    const ready = new Promise((settle) => (worker.onmessage = worker.onerror = settle));
    worker.postMessage(start);
    return { ready: ready.then(() => URL.revokeObjectURL(url)), stop: () => worker.terminate() };
  } catch {
    return undefined;
  }
}

/** The worker's side of `startWorker`. */
export function onWorkerStart(begin: (start: WorkerStart) => void): void {
  const threads = nodeProcess()?.getBuiltinModule?.("node:worker_threads");
  if (threads) return begin(threads.workerData);
  self.onmessage = (event: MessageEvent<WorkerStart>) => {
    self.postMessage("ready");
    begin(event.data);
  };
}

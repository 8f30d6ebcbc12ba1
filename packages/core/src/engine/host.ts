// What differs between Node, Deno and a browser. Node's modules are asked for at run time,
// so that bundlers see no import of them.
import { cpuQuota } from "./cpu-quota.js";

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
    (name: "node:fs"): { readFileSync(path: string, encoding: "utf8"): string };
    (name: "node:os"): { availableParallelism(): number; totalmem(): number } | undefined;
    (name: "node:worker_threads"): {
      Worker: new (source: string, options: object) => NodeWorker;
      workerData: WorkerStart;
    };
  };
}

interface Deno {
  permissions: { querySync(permission: object): { state: string } };
}

export interface StartedWorker {
  /** Settles once the worker runs or has failed to; absent where nothing need wait for that. */
  ready?: Promise<unknown>;
  stop(): void;
}

const MOST_DEFAULT_THREADS = 8;
// Ample for a worker's few kilobytes of script. V8 would reserve hundreds, and abort if it could not.
const WORKER_CODE_MEGABYTES = 16;
// What a worker then reserves, rounded up: its code, stack and heap, and an arena of malloc's.
const WORKER_ADDRESS_BYTES = 2 ** 28;

function nodeProcess(): NodeProcess | undefined {
  return (globalThis as { process?: NodeProcess }).process;
}

/** Deno stops to ask for what it has not been granted, or throws, so that is done without. */
function processIfGranted(permission: object): NodeProcess | undefined {
  const state = (globalThis as { Deno?: Deno }).Deno?.permissions.querySync(permission).state;
  return state && state !== "granted" ? undefined : nodeProcess();
}

/** The text of one of Linux's /proc or /sys files; empty where there is none to read. */
function systemFile(path: string): string {
  try {
    const files = processIfGranted({ name: "read" })?.getBuiltinModule?.("node:fs");
    return files?.readFileSync(path, "utf8") ?? "";
  } catch {
    return "";
  }
}

/** A page's own thread may not wait, and only an isolated page may share memory. */
export function canUseWorkers(): boolean {
  if (typeof SharedArrayBuffer === "undefined") return false;
  return nodeProcess()?.getBuiltinModule !== undefined || "WorkerGlobalScope" in globalThis;
}

export function defaultThreads(): number {
  const requested = Number(
    processIfGranted({ name: "env", variable: "RBF_THREADS" })?.env.RBF_THREADS,
  );
  if (requested >= 1) return Math.floor(requested);
  const cores =
    nodeProcess()?.getBuiltinModule?.("node:os")?.availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency;
  return Math.floor(Math.min(cores, cpuQuota(systemFile), MOST_DEFAULT_THREADS)) || 1;
}

/** The bytes that the machine or its container has, where that is known. */
export function installedMemory(): number {
  const host = processIfGranted({ name: "sys", kind: "systemMemoryInfo" });
  const total = host?.getBuiltinModule?.("node:os")?.totalmem() || Infinity;
  return Math.min(total, host?.constrainedMemory?.() || Infinity);
}

/** The bytes of addresses that "ulimit -v" leaves to this process. */
export function freeAddresses(): number {
  const limit = /address space +(\d+)/.exec(systemFile("/proc/self/limits"));
  if (!limit) return Infinity;
  return +limit[1] - 1024 * Number(/VmSize:\s*(\d+)/.exec(systemFile("/proc/self/status"))?.[1]);
}

/** A worker that cannot start is not missed: the calling thread does its share. */
export function startWorker(script: string, start: WorkerStart): StartedWorker | undefined {
  if (freeAddresses() < start.index * WORKER_ADDRESS_BYTES) return undefined;
  try {
    const threads = nodeProcess()?.getBuiltinModule?.("node:worker_threads");
    if (threads) {
      const resourceLimits = { codeRangeSizeMb: WORKER_CODE_MEGABYTES };
      const options = { eval: true, execArgv: [], workerData: start, resourceLimits };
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

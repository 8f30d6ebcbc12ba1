// Makes workspaces, and lends them out so that users dispose of nothing.
import { RbfError } from "../base/errors.js";
import { Crew } from "./crew.js";
import { canUseWorkers, defaultThreads, freeAddresses } from "./host.js";
import { writeTables } from "./tables.js";
import { SCRATCH_ADDRESS, SCRATCH_BYTES, Thread } from "./thread.js";
import wasm from "./wasm.generated.js";
import { Workspace } from "./workspace.js";

const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
const MOST_THREADS = 64;
// WebAssembly memory never shrinks, so a workspace that grew past this is let go.
const MOST_KEPT_BYTES = 80e6;
const MOST_KEPT = 2;

let module: WebAssembly.Module | undefined;
let threads: number | undefined;
let idle: Workspace[] = [];
// Until it is collected, a large workspace may as well serve the next job.
let retired: WeakRef<Workspace> | undefined;
// Made when first needed: a runtime without it must get as far as `compileEngine`'s message.
let abandoned: FinalizationRegistry<Crew> | undefined;

/** Sets how many threads later jobs use; with no count, one a core. Results do not depend on it. */
export function setThreads(count?: number): void {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1)) {
    throw new RbfError("bad-option", `The thread count is ${count}. Give a whole number from 1.`);
  }
  threads = count;
  for (const workspace of idle) workspace.crew?.stop();
  idle = [];
  retired = undefined;
}

function compileEngine(): WebAssembly.Module {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
  } catch (cause) {
    const message = `This runtime will not compile the engine's WebAssembly. To predict here, use the plain JavaScript from "rbf export --format js". A page's security policy must allow 'wasm-unsafe-eval'.`;
    throw new RbfError("unsupported", message, { cause });
  }
}

function createMemory(initial: number): WebAssembly.Memory {
  // Shared memory reserves its greatest size at once, which a phone may refuse.
  // Where addresses are limited, half are left for threads, the heap and other memories.
  const most = Math.max(initial, Math.min(MOST_PAGES, freeAddresses() / 2 / PAGE_BYTES));
  for (let maximum = Math.floor(most); ; maximum >>= 1) {
    try {
      return new WebAssembly.Memory({ initial, maximum, shared: true });
    } catch (cause) {
      if (maximum / 2 >= initial) continue;
      // V8 reserves 10 GB of addresses for a memory of any size, unless it checks bounds itself.
      const message = `The system would not reserve memory for the engine. Under "ulimit -v", raise the limit or start node with --disable-wasm-trap-handler.`;
      throw new RbfError("too-large", message, { cause });
    }
  }
}

export function createWorkspace(threadCount: number): Workspace {
  module ??= compileEngine();
  const start = SCRATCH_ADDRESS + threadCount * SCRATCH_BYTES;
  const memory = createMemory(start / PAGE_BYTES);
  writeTables(memory.buffer);
  const thread = new Thread(module, memory, 0);
  const crew = threadCount > 1 ? new Crew(module, thread, threadCount) : undefined;
  const workspace = new Workspace(thread, start, crew);
  if (crew)
    (abandoned ??= new FinalizationRegistry((left) => left.stop())).register(workspace, crew);
  return workspace;
}

/** A workspace that is the caller's alone until it calls `giveBack`. */
export function borrowWorkspace(): { workspace: Workspace; giveBack: () => void } {
  let workspace = retired?.deref();
  retired = undefined;
  workspace ??=
    idle.pop() ??
    createWorkspace(canUseWorkers() ? Math.min(threads ?? defaultThreads(), MOST_THREADS) : 1);
  const mark = workspace.mark();
  const giveBack = () => {
    workspace.release(mark);
    workspace.thread.callback = undefined;
    const large = workspace.thread.doubles.byteLength > MOST_KEPT_BYTES;
    if (!large && idle.length < MOST_KEPT) return void idle.push(workspace);
    workspace.crew?.stop();
    if (large) retired = new WeakRef(workspace);
  };
  return { workspace, giveBack };
}

/** Runs `work` in a workspace. What it returns must not lie there. */
export function withWorkspace<Result>(work: (workspace: Workspace) => Result): Result {
  const { workspace, giveBack } = borrowWorkspace();
  try {
    return work(workspace);
  } finally {
    giveBack();
  }
}

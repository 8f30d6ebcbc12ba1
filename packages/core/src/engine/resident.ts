// A cache of engine memory that stays between calls, and that nobody has to dispose of. All its
// entries share one workspace. When it is full they are all evicted, and reloaded on their next use.
import { createWorkspace } from "./lending.js";
import type { Primitives } from "./thread.js";
import type { Workspace } from "./workspace.js";

const LEAST_ROOM_BYTES = 2 ** 24;
// Room for this many of the largest resident keeps a few that take turns from evicting one another.
const ROOM_FOR = 4;
let home: Workspace | undefined;
let [vacant, roomBytes] = [0, LEAST_ROOM_BYTES];
const evictions: (() => void)[] = [];

/** The shared workspace, with room to take `bytes`. What is taken lasts until `onEvict` is called. */
export function moveIn(bytes: number, onEvict: () => void): Workspace {
  if (!home) vacant = (home = createWorkspace(1)).mark();
  roomBytes = Math.max(roomBytes, ROOM_FOR * bytes);
  if (home.mark() + bytes > vacant + roomBytes) {
    for (const evict of evictions.splice(0)) evict();
    home.release(vacant);
  }
  evictions.push(onEvict);
  return home;
}

/** An array that keeps its values through evictions. */
export class Resident {
  /** The values, wherever they are. The array is good until anything next moves in. */
  values: Float64Array;
  #simd: Primitives | undefined;

  constructor(values: Float64Array) {
    this.values = values;
  }

  /** Brings the values into engine memory, and returns the primitives that can work on them. */
  open(): Primitives {
    if (this.#simd) return this.#simd;
    const { length, byteLength } = this.values;
    const workspace = moveIn(
      byteLength,
      () => ([this.values, this.#simd] = [this.values.slice(), undefined]),
    );
    const room = workspace.blank(length);
    room.set(this.values);
    this.values = room;
    return (this.#simd = workspace.simd);
  }
}

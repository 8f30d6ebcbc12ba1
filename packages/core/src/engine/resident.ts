// Arrays that stay in engine memory between calls, and that nobody has to dispose of.
import { createWorkspace } from "./lending.js";
import type { Primitives } from "./thread.js";
import type { Workspace } from "./workspace.js";

// All share one memory. When it is full they all move out, and those still in use come back.
const LEAST_ROOM_BYTES = 2 ** 24;
let home: Workspace | undefined;
let [vacant, roomBytes] = [0, LEAST_ROOM_BYTES];
const residents: Resident[] = [];

export class Resident {
  #values: Float64Array;
  #isHome = false;

  constructor(values: Float64Array) {
    this.#values = values;
  }

  /** The values, wherever they are. The array is good until any resident is next opened. */
  get values(): Float64Array {
    return this.#values;
  }

  /** Brings the values into engine memory, and returns the primitives that can work on them. */
  open(): Primitives {
    if (!home) vacant = (home = createWorkspace(1)).mark();
    if (this.#isHome) return home.simd;
    const { length, byteLength } = this.#values;
    roomBytes = Math.max(roomBytes, 2 * byteLength);
    if (home.mark() + byteLength > vacant + roomBytes) {
      for (const resident of residents.splice(0)) {
        resident.#values = resident.#values.slice();
        resident.#isHome = false;
      }
      home.release(vacant);
    }
    const room = home.blank(length);
    room.set(this.#values);
    [this.#values, this.#isHome] = [room, true];
    residents.push(this);
    return home.simd;
  }
}

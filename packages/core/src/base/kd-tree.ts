import { pickRows, range, type Matrix } from "./matrix.js";

const LEAF_POINTS = 16;

/** Rows with their squared distances from a point. */
export interface Neighbors {
  readonly rows: number[];
  readonly squares: number[];
}

/** Reorders `order[start..end)` so that `middle` holds the row that sorting by one column would put there. */
function select(
  order: Int32Array,
  keys: Float64Array,
  start: number,
  end: number,
  middle: number,
): void {
  for (let [low, high] = [start, end - 1]; low < high;) {
    const pivot = keys[middle];
    let [i, j] = [low, high];
    while (i <= j) {
      while (keys[i] < pivot) i++;
      while (keys[j] > pivot) j--;
      if (i > j) break;
      const key = keys[i];
      const row = order[i];
      keys[i] = keys[j];
      order[i++] = order[j];
      keys[j] = key;
      order[j--] = row;
    }
    if (j < middle) low = i;
    if (middle < i) high = j;
  }
}

/** Finds rows near a point. Node n has children 2n and 2n + 1, which halve its run of `order`. */
export class KdTree {
  /** The rows, with near ones together. */
  readonly order: Int32Array;
  readonly #points: Float64Array;
  readonly #inputs: number;
  /** Each node's least, then greatest, coordinates. */
  readonly #boxes: Float64Array;
  readonly #radii: Float64Array | undefined;
  readonly #reach: Float64Array;

  /** With `radii` each row is a ball, and `within` finds those that hold a point. */
  constructor(x: Matrix, radii?: Float64Array) {
    const nodes = 2 * 2 ** Math.ceil(Math.log2(Math.max(x.rows / LEAF_POINTS, 1)));
    this.order = range(x.rows);
    this.#inputs = x.columns;
    this.#boxes = new Float64Array(2 * nodes * x.columns);
    this.#radii = radii;
    this.#reach = new Float64Array(radii ? nodes : 0);
    this.#build(x.data, new Float64Array(x.rows), 1, 0, x.rows);
    this.#points = pickRows(x, this.order).data;
  }

  #build(data: Float64Array, keys: Float64Array, node: number, start: number, end: number): void {
    const { order } = this;
    const inputs = this.#inputs;
    let [widest, widestSide] = [0, -1];
    for (let k = 0; k < inputs; k++) {
      let [low, high] = [Infinity, -Infinity];
      for (let i = start; i < end; i++) {
        const value = data[order[i] * inputs + k];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      this.#boxes[2 * (node * inputs + k)] = low;
      this.#boxes[2 * (node * inputs + k) + 1] = high;
      if (high - low > widestSide) [widest, widestSide] = [k, high - low];
    }
    for (let i = start; this.#radii && i < end; i++) {
      this.#reach[node] = Math.max(this.#reach[node], this.#radii[order[i]]);
    }
    if (end - start <= LEAF_POINTS) return;
    const middle = (start + end) >>> 1;
    for (let i = start; i < end; i++) keys[i] = data[order[i] * inputs + widest];
    select(order, keys, start, end, middle);
    this.#build(data, keys, 2 * node, start, middle);
    this.#build(data, keys, 2 * node + 1, middle, end);
  }

  #toBox(point: Float64Array, at: number, node: number): number {
    let square = 0;
    for (let k = 0, box = 2 * node * this.#inputs; k < this.#inputs; k++, box += 2) {
      const below = this.#boxes[box] - point[at + k];
      const above = point[at + k] - this.#boxes[box + 1];
      if (below > 0) square += below * below;
      else if (above > 0) square += above * above;
    }
    return square;
  }

  #toPoint(point: Float64Array, at: number, position: number): number {
    let square = 0;
    for (let k = 0, from = position * this.#inputs; k < this.#inputs; k++) {
      const difference = point[at + k] - this.#points[from + k];
      square += difference * difference;
    }
    return square;
  }

  /** The `count` rows nearest to row `row` of `x`, nearest first, among those at least `beyond` away. */
  nearest(x: Matrix, row: number, count: number, beyond = 0): Neighbors {
    const at = row * x.columns;
    const rows: number[] = [];
    const squares: number[] = [];
    let bound = Infinity;
    const visit = (node: number, start: number, end: number): void => {
      if (end - start > LEAF_POINTS) {
        const middle = (start + end) >>> 1;
        const left = this.#toBox(x.data, at, 2 * node);
        const right = this.#toBox(x.data, at, 2 * node + 1);
        if (left <= right && left < bound) visit(2 * node, start, middle);
        if (right < bound) visit(2 * node + 1, middle, end);
        if (left > right && left < bound) visit(2 * node, start, middle);
        return;
      }
      for (let i = start; i < end; i++) {
        const square = this.#toPoint(x.data, at, i);
        if (square >= bound || square < beyond * beyond) continue;
        let place = Math.min(rows.length, count - 1);
        for (; place > 0 && squares[place - 1] > square; place--) {
          rows[place] = rows[place - 1];
          squares[place] = squares[place - 1];
        }
        rows[place] = this.order[i];
        squares[place] = square;
        if (rows.length === count) bound = squares[count - 1];
      }
    };
    visit(1, 0, this.order.length);
    return { rows, squares };
  }

  /** Appends to `found` the rows that lie closer to row `row` of `x` than `radius` plus their own. */
  within(x: Matrix, row: number, radius: number, found: number[]): void {
    this.#gather(x.data, row * x.columns, radius, found, 1, 0, this.order.length);
  }

  #gather(
    point: Float64Array,
    at: number,
    radius: number,
    found: number[],
    node: number,
    start: number,
    end: number,
  ): void {
    const radii = this.#radii;
    const reach = radii ? radius + this.#reach[node] : radius;
    if (this.#toBox(point, at, node) >= reach * reach) return;
    if (end - start > LEAF_POINTS) {
      const middle = (start + end) >>> 1;
      this.#gather(point, at, radius, found, 2 * node, start, middle);
      this.#gather(point, at, radius, found, 2 * node + 1, middle, end);
      return;
    }
    for (let i = start; i < end; i++) {
      const limit = radii ? radius + radii[this.order[i]] : radius;
      if (this.#toPoint(point, at, i) < limit * limit) found.push(this.order[i]);
    }
  }
}

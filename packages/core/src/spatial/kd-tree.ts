import { createMatrix, range, type Matrix } from "../base/matrix.js";

const LEAF_POINTS = 16;

/** Rows with their squared distances from a point, nearest first. */
export interface Neighbors {
  readonly rows: number[];
  readonly squares: number[];
}

type Admission = (row: number, square: number) => boolean;

/** Keeps the nearest `count` of the rows that it is offered and `admits`. */
export class NeighborList implements Neighbors {
  readonly rows: number[] = [];
  readonly squares: number[] = [];
  /** Offer only rows whose squared distance is below this. */
  bound = Infinity;
  readonly #count: number;
  readonly #admits: Admission | undefined;

  constructor(count: number, admits?: Admission) {
    this.#count = count;
    this.#admits = admits;
  }

  offer(row: number, square: number): void {
    if (this.#admits?.(row, square) === false) return;
    const { rows, squares } = this;
    let place = Math.min(rows.length, this.#count - 1);
    for (; place > 0 && squares[place - 1] > square; place--) {
      rows[place] = rows[place - 1];
      squares[place] = squares[place - 1];
    }
    rows[place] = row;
    squares[place] = square;
    if (rows.length === this.#count) this.bound = squares[this.#count - 1];
  }
}

/** Quickselect (Hoare, 1961): puts at `middle` the row that sorting by `column` would put there. */
function select(
  { data, columns }: Matrix,
  order: Int32Array,
  column: number,
  start: number,
  end: number,
  middle: number,
): void {
  for (let low = start, high = end - 1; low < high;) {
    const pivot = data[middle * columns + column];
    let i = low;
    let j = high;
    while (i <= j) {
      while (data[i * columns + column] < pivot) i++;
      while (data[j * columns + column] > pivot) j--;
      if (i > j) break;
      for (let k = 0; k < columns; k++) {
        const value = data[i * columns + k];
        data[i * columns + k] = data[j * columns + k];
        data[j * columns + k] = value;
      }
      const row = order[i];
      order[i++] = order[j];
      order[j--] = row;
    }
    if (j < middle) low = i;
    if (middle < i) high = j;
  }
}

/** A k-d tree (Bentley, 1975). Node n has children 2n and 2n + 1, which halve its run of `order`. */
export class KdTree {
  /** The rows, with near ones together. */
  readonly order: Int32Array;
  readonly #points: Float64Array;
  readonly #inputs: number;
  /** Each node's least, then greatest, coordinates. */
  readonly #boxes: Float64Array;
  readonly #radii: Float64Array | undefined;
  /** The greatest radius in each node. */
  readonly #reach: Float64Array;

  /** With `radii` each row is a ball, and `within` finds those that hold a point. */
  constructor(x: Matrix, radii?: Float64Array) {
    const nodes = 2 * 2 ** Math.ceil(Math.log2(Math.max(x.rows / LEAF_POINTS, 1)));
    this.order = range(x.rows);
    this.#inputs = x.columns;
    this.#boxes = new Float64Array(2 * nodes * x.columns);
    this.#radii = radii;
    this.#reach = new Float64Array(radii ? nodes : 0);
    this.#points = x.data.slice();
    this.#build(createMatrix(x.rows, x.columns, this.#points), 1, 0, x.rows);
  }

  #build(points: Matrix, node: number, start: number, end: number): void {
    const { data, columns } = points;
    let widest = 0;
    let widestSide = -1;
    for (let k = 0; k < columns; k++) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = start * columns + k; i < end * columns; i += columns) {
        if (data[i] < low) low = data[i];
        if (data[i] > high) high = data[i];
      }
      this.#boxes[2 * (node * columns + k)] = low;
      this.#boxes[2 * (node * columns + k) + 1] = high;
      if (high - low <= widestSide) continue;
      widest = k;
      widestSide = high - low;
    }
    for (let i = start; this.#radii && i < end; i++) {
      this.#reach[node] = Math.max(this.#reach[node], this.#radii[this.order[i]]);
    }
    if (end - start <= LEAF_POINTS) return;
    const middle = (start + end) >>> 1;
    select(points, this.order, widest, start, end, middle);
    this.#build(points, 2 * node, start, middle);
    this.#build(points, 2 * node + 1, middle, end);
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

  /** The `count` rows nearest to row `row` of `x`, among those that `admits` lets in. */
  nearest(x: Matrix, row: number, count: number, admits?: Admission): Neighbors {
    const at = row * x.columns;
    const found = new NeighborList(count, admits);
    const visit = (node: number, start: number, end: number): void => {
      if (end - start > LEAF_POINTS) {
        const middle = (start + end) >>> 1;
        const left = this.#toBox(x.data, at, 2 * node);
        const right = this.#toBox(x.data, at, 2 * node + 1);
        if (left <= right && left < found.bound) visit(2 * node, start, middle);
        if (right < found.bound) visit(2 * node + 1, middle, end);
        if (left > right && left < found.bound) visit(2 * node, start, middle);
        return;
      }
      for (let i = start; i < end; i++) {
        const square = this.#toPoint(x.data, at, i);
        if (square < found.bound) found.offer(this.order[i], square);
      }
    };
    visit(1, 0, this.order.length);
    return found;
  }

  /** The rows that have another closer than `radius`, in the tree's order. */
  crowdedRows(radius: number): number[] {
    const [boxes, inputs, limit] = [this.#boxes, this.#inputs, radius * radius];
    const crowded = new Uint8Array(this.order.length);
    const touch = (a: number, b: number) => {
      let square = 0;
      for (let k = 0, i = 2 * a * inputs, j = 2 * b * inputs; k < inputs; k++, i += 2, j += 2) {
        square += Math.max(boxes[i] - boxes[j + 1], boxes[j] - boxes[i + 1], 0) ** 2;
      }
      return square < limit;
    };
    // Visits each pair of nodes once, the first never after the second, splitting the larger.
    const visit = (
      a: number,
      start: number,
      end: number,
      b: number,
      from: number,
      to: number,
    ): void => {
      if (to <= start || !touch(a, b)) return;
      if (end - start > LEAF_POINTS && end - start >= to - from) {
        visit(2 * a, start, (start + end) >>> 1, b, from, to);
        visit(2 * a + 1, (start + end) >>> 1, end, b, from, to);
      } else if (to - from > LEAF_POINTS) {
        visit(a, start, end, 2 * b, from, (from + to) >>> 1);
        visit(a, start, end, 2 * b + 1, (from + to) >>> 1, to);
      } else {
        for (let i = start; i < end; i++) {
          for (let j = Math.max(from, i + 1); j < to; j++) {
            if (this.#toPoint(this.#points, i * inputs, j) < limit) crowded[i] = crowded[j] = 1;
          }
        }
      }
    };
    visit(1, 0, crowded.length, 1, 0, crowded.length);
    return Array.from(this.order.filter((_, position) => crowded[position]));
  }

  /** Renumbers the rows by the tree's order, and gives their former numbers. */
  renumber(): Int32Array {
    const former = this.order.slice();
    this.order.set(range(former.length));
    return former;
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

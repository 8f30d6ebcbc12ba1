/** Numbers in row-major order: entry (i, j) is `data[i * columns + j]`. */
export interface Matrix {
  readonly data: Float64Array;
  readonly rows: number;
  readonly columns: number;
}

/** A matrix over `data`, or of zeros. */
export function createMatrix(
  rows: number,
  columns: number,
  data: Float64Array = new Float64Array(rows * columns),
): Matrix {
  return { data, rows, columns };
}

export function copyMatrix({ data, rows, columns }: Matrix): Matrix {
  return { data: data.slice(), rows, columns };
}

/** One row, as a view. */
export function rowOf({ data, columns }: Matrix, row: number): Float64Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** One column, as a copy. */
export function columnOf({ data, rows, columns }: Matrix, column: number): Float64Array {
  const values = new Float64Array(rows);
  for (let i = 0; i < rows; i++) values[i] = data[i * columns + column];
  return values;
}

/** What `compute` gives for a copy of each column. */
export function mapColumns<T>(
  matrix: Matrix,
  compute: (values: Float64Array, j: number) => T,
): T[] {
  return Array.from({ length: matrix.columns }, (_, j) => compute(columnOf(matrix, j), j));
}

/** Rows `start` up to `end`, as a view. */
export function sliceRows({ data, rows, columns }: Matrix, start: number, end: number): Matrix {
  const stop = Math.min(end, rows);
  return { data: data.subarray(start * columns, stop * columns), rows: stop - start, columns };
}

/** The listed rows, as a copy. */
export function pickRows({ data, columns }: Matrix, rows: ArrayLike<number>): Matrix {
  const picked = new Float64Array(rows.length * columns);
  for (let i = 0; i < rows.length; i++) {
    const start = rows[i] * columns;
    for (let j = 0; j < columns; j++) picked[i * columns + j] = data[start + j];
  }
  return { data: picked, rows: rows.length, columns };
}

/** The listed entries, as a copy. */
export function pickValues(values: ArrayLike<number>, indices: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(indices.length);
  for (let i = 0; i < indices.length; i++) picked[i] = values[indices[i]];
  return picked;
}

export function transpose(
  matrix: Matrix,
  into = createMatrix(matrix.columns, matrix.rows),
): Matrix {
  const { data, rows, columns } = matrix;
  const target = into.data;
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) target[j * into.columns + i] = data[i * columns + j];
  }
  return into;
}

/** The matrix as an array of plain rows. */
export function toRows({ data, rows, columns }: Matrix): number[][] {
  const result = new Array<number[]>(rows);
  for (let i = 0; i < rows; i++) {
    const row = new Array<number>(columns);
    for (let j = 0; j < columns; j++) row[j] = data[i * columns + j];
    result[i] = row;
  }
  return result;
}

/** The squared distance between row `i` of `a` and row `j` of `b`. */
export function squaredDistance(a: Matrix, i: number, b: Matrix, j: number): number {
  const { columns } = a;
  let sum = 0;
  for (let k = 0; k < columns; k++) {
    const difference = a.data[i * columns + k] - b.data[j * columns + k];
    sum += difference * difference;
  }
  return sum;
}

/** The index of the first NaN or infinite value, or -1. */
export function firstNonFinite(values: Float64Array): number {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}

/** 0, 1, … count - 1. */
export function range(count: number): Int32Array {
  const indices = new Int32Array(count);
  for (let i = 0; i < count; i++) indices[i] = i;
  return indices;
}

/** For a list of the numbers from 0 in any order, the place of each. */
export function invertOrder(order: Int32Array): Int32Array {
  const places = new Int32Array(order.length);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}

/** The weighted mean of the squared entries. */
export function meanSquare({ data, rows, columns }: Matrix, weights?: Float64Array): number {
  let [squares, total] = [0, 0];
  for (let i = 0; i < rows; i++) {
    const weight = weights ? weights[i] : 1;
    for (let o = i * columns; o < (i + 1) * columns; o++) squares += weight * data[o] * data[o];
    total += weight;
  }
  return squares / (total * columns);
}

/** a - b, in ordinary memory. */
export function subtract(a: Matrix, b: Matrix): Matrix {
  const data = new Float64Array(a.data.length);
  for (let i = 0; i < data.length; i++) data[i] = a.data[i] - b.data[i];
  return { data, rows: a.rows, columns: a.columns };
}

/** The root mean square distance of centered rows from their mean; 1 if they all lie there. */
export function rmsRadius(x: Matrix): number {
  return Math.sqrt(x.columns * meanSquare(x)) || 1;
}

export function diagonalOf({ data, rows, columns }: Matrix): Float64Array {
  return new Float64Array(rows).map((_, i) => data[i * (columns + 1)]);
}

/** Changes the matrix, and returns it. */
export function addToDiagonal(matrix: Matrix, values: number | Float64Array): Matrix {
  for (let i = 0; i < matrix.rows; i++) {
    matrix.data[i * (matrix.columns + 1)] += typeof values === "number" ? values : values[i];
  }
  return matrix;
}

/** Multiplies each column by its factor, and returns the matrix. */
export function scaleColumns(matrix: Matrix, factors: Float64Array): Matrix {
  const { data, columns } = matrix;
  for (let at = 0; at < data.length; at += columns) {
    for (let j = 0; j < columns; j++) data[at + j] *= factors[j];
  }
  return matrix;
}

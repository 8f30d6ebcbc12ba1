// Divides rows into compact cells of equal size, by recursive coordinate bisection.
import { range, type Matrix } from "../base/matrix.js";
import { indexOfMax, moments } from "../base/statistics.js";

const ROWS_TO_FIND_SPREAD = 64;

function divide(points: Matrix, rows: Int32Array, count: number): Int32Array[] {
  if (count <= 1) return [rows];
  const { data, columns } = points;
  const step = Math.ceil(rows.length / ROWS_TO_FIND_SPREAD);
  const probes = rows.filter((_, i) => i % step === 0);
  const spreadOf = (j: number) =>
    moments(Float64Array.from(probes, (row) => data[row * columns + j])).deviation;
  const widest = indexOfMax(Array.from({ length: columns }, (_, j) => spreadOf(j)));
  const sorted = rows.toSorted((a, b) => data[a * columns + widest] - data[b * columns + widest]);
  const half = Math.floor(count / 2);
  const cut = Math.round((rows.length * half) / count);
  return [
    ...divide(points, sorted.subarray(0, cut), half),
    ...divide(points, sorted.subarray(cut), count - half),
  ];
}

/** Cells of at most `size` neighbors, made by cutting across the widest input again and again. */
export function divideIntoCells(points: Matrix, size: number): Int32Array[] {
  return divide(points, range(points.rows), Math.ceil(points.rows / size));
}

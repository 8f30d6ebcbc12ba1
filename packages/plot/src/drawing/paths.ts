// SVG path data. One path holds a whole mark, which keeps redrawing fast and files small.
import type { Band, Numbers } from "../figure.js";
import type { Frame } from "./layout.js";

// Renderers lose precision on coordinates far beyond the picture.
const FARTHEST = 1e5;
const TOLERANCE = 0.1;

type Point = readonly [number, number];

export function pixel(value: number): number {
  return Math.round(10 * Math.max(-FARTHEST, Math.min(FARTHEST, value))) / 10;
}

/** The points of a line that runs left to right, less those that lie on its way already. */
function corners(points: readonly Point[]): Point[] {
  const kept = points.slice(0, 1);
  // The slopes from the last kept point that pass close to every point since.
  let [least, most] = [-Infinity, Infinity];
  for (let i = 1; i < points.length; i++) {
    const slopeTo = (shift: number) =>
      (points[i][1] + shift - kept.at(-1)![1]) / (points[i][0] - kept.at(-1)![0]);
    const isOnTheWay = points[i][0] > points[i - 1][0] && slopeTo(0) >= least && slopeTo(0) <= most;
    if (!isOnTheWay) {
      kept.push(points[i - 1]);
      [least, most] = [-Infinity, Infinity];
    }
    least = Math.max(least, slopeTo(-TOLERANCE));
    most = Math.min(most, slopeTo(TOLERANCE));
  }
  return [...kept, ...points.slice(-1)];
}

/** The unbroken stretches of a line, in pixels. */
function stretches(frame: Frame, x: Numbers, y: Numbers): Point[][] {
  const found: Point[][] = [[]];
  for (let i = 0; i < x.length; i++) {
    const point: Point = [frame.x(x[i]), frame.y(y[i])];
    if (Number.isNaN(point[0] + point[1])) found.push([]);
    else found.at(-1)!.push(point);
  }
  return found.filter(({ length }) => length > 0).map(corners);
}

const joined = (points: readonly Point[]) =>
  `M${points.map(([x, y]) => `${pixel(x)} ${pixel(y)}`).join("L")}`;

export function linePath(frame: Frame, x: Numbers, y: Numbers): string {
  return stretches(frame, x, y).map(joined).join("");
}

export function bandPath(frame: Frame, { x, low, high }: Band): string {
  const outline = [
    ...stretches(frame, x, low).flat(),
    ...stretches(frame, x, high).flat().reverse(),
  ];
  return outline.length > 0 ? `${joined(outline)}Z` : "";
}

export function ringPath(frame: Frame, ring: readonly (readonly number[])[]): string {
  return `${joined(ring.map(([x, y]) => [frame.x(x), frame.y(y)]))}Z`;
}

export function ellipsePath(x: number, y: number, xRadius: number, yRadius: number): string {
  const [across, up] = [pixel(xRadius), pixel(yRadius)];
  const arc = `a${across} ${up} 0 1 0 `;
  return `M${pixel(x - across)} ${pixel(y)}${arc}${2 * across} 0${arc}${-2 * across} 0`;
}

/** The outline of a circle, square, triangle or diamond, relative to its center. */
export function glyphPath(shape: number, radius: number): string {
  const times = (factor: number) => pixel(factor * radius);
  const [one, two] = [times(1), 2 * times(1)];
  return [
    `m${-one} 0a${one} ${one} 0 1 0 ${two} 0a${one} ${one} 0 1 0 ${-two} 0`,
    `m${times(-0.9)} ${times(-0.9)}h${times(1.8)}v${times(1.8)}h${-times(1.8)}z`,
    `m0 ${times(-1.3)}l${times(1.2)} ${times(2.1)}h${-2 * times(1.2)}z`,
    `m0 ${times(-1.3)}l${times(1.3)} ${times(1.3)} ${-times(1.3)} ${times(1.3)} ${-times(1.3)} ${-times(1.3)}z`,
  ][shape % 4];
}

/** The points worth drawing: those in the frame, and one to each square of `cell` pixels. */
export function visiblePoints(frame: Frame, x: Numbers, y: Numbers, cell: number) {
  const taken = new Set<number>();
  const points: { index: number; move: string }[] = [];
  for (let index = 0; index < x.length; index++) {
    const [left, top] = [frame.x(x[index]), frame.y(y[index])];
    const isInside =
      left >= frame.left && left <= frame.right && top >= frame.top && top <= frame.bottom;
    const square = Math.floor(left / cell) * FARTHEST + Math.floor(top / cell);
    if (!isInside || taken.has(square)) continue;
    taken.add(square);
    points.push({ index, move: `M${pixel(left)} ${pixel(top)}` });
  }
  return points;
}

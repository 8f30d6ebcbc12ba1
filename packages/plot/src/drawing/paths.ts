// SVG path data. One path holds a whole mark, which keeps redrawing fast and files small.
import type { Numbers } from "../figure.js";
import type { Frame } from "./layout.js";

// Renderers lose precision on coordinates far beyond the picture.
const FARTHEST = 1e5;

export function pixel(value: number): number {
  return Math.round(10 * Math.max(-FARTHEST, Math.min(FARTHEST, value))) / 10;
}

export function linePath(frame: Frame, x: Numbers, y: Numbers): string {
  let path = "";
  let pen = "M";
  for (let i = 0; i < x.length; i++) {
    const [left, top] = [pixel(frame.x(x[i])), pixel(frame.y(y[i]))];
    const isGap = Number.isNaN(left + top);
    // The zero-length stroke lets a value between two gaps show as a dot.
    if (!isGap) path += pen === "M" ? `M${left} ${top}h0` : `L${left} ${top}`;
    pen = isGap ? "M" : "L";
  }
  return path;
}

export function ringPath(frame: Frame, ring: readonly (readonly number[])[]): string {
  return `M${ring.map(([x, y]) => `${pixel(frame.x(x))} ${pixel(frame.y(y))}`).join("L")}Z`;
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

// Where each part of a figure goes, at a given size.
import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from "d3-scale";
import type { Axis, Figure, Mark, Panel, Span } from "../figure.js";
import { FONT_SIZE, shorten, textWidth } from "./text.js";
import { rampWidth, ticksOf, type Tick } from "./ticks.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Turns the user's units into pixels, and back with `invert`. */
export type Scale = ScaleContinuousNumeric<number, number>;

export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly x: Scale;
  readonly y: Scale;
  readonly yTicks: readonly Tick[];
}

export interface LegendEntry {
  readonly mark: Mark;
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly main: Frame;
  readonly strip?: Frame;
  readonly legend: readonly LegendEntry[];
  readonly xTicks: readonly Tick[];
  /** The labels of x are too long to stand side by side. */
  readonly slanted: boolean;
  /** The height of everything below the last panel. */
  readonly footer: number;
  /** The width of everything to the left of the panels. */
  readonly gutter: number;
}

export const SWATCH_WIDTH = 22;
const LINE_HEIGHT = 19;
const MOST_TICKS = 10;
const STRIP_GAP = 12;
const LONGEST_ENTRY = 260;
const LONGEST_LEVEL_SHARE = 0.24;

function scaleOf({ span, scale }: Axis, pixels: Span): Scale {
  return scale === "log" ? scaleLog(span, pixels) : scaleLinear(span, pixels);
}

function flowLegend({ marks, strip }: Figure, width: number, top: number): LegendEntry[] {
  let [x, y] = [0, top + LINE_HEIGHT / 2];
  return [...marks, ...(strip?.marks ?? [])].flatMap((mark) => {
    if (mark.label === undefined) return [];
    const text = shorten(mark.label, Math.min(width - SWATCH_WIDTH, LONGEST_ENTRY));
    const length = SWATCH_WIDTH + textWidth(text);
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE_HEIGHT];
    const entry = { mark, text, x, y };
    x += length + 12;
    return [entry];
  });
}

function labeledTicks(axis: Axis, length: number, spacing: number): Tick[] {
  const room = axis.levels ? length / (FONT_SIZE + 2) : Math.min(length / spacing, MOST_TICKS);
  const count = Math.max(2, Math.floor(room));
  return ticksOf(axis, count).map((tick) =>
    axis.levels ? { ...tick, text: shorten(tick.text, LONGEST_LEVEL_SHARE * length + 20) } : tick,
  );
}

const widest = (ticks: readonly Tick[]) => Math.max(0, ...ticks.map(({ text }) => textWidth(text)));
const lengthOf = ({ span }: Axis) => Math.abs(span[1] - span[0]);

/** `header` is the height kept free for a title. */
export function layOut(figure: Figure, { width, height }: Size, header = 0): Layout {
  const legend = flowLegend(figure, width, header);
  let top = (legend.at(-1)?.y ?? header - 12) + 18;
  const stripHeight = figure.strip ? Math.round(Math.min(0.21 * height, 130)) : 0;
  const stripRoom = stripHeight && stripHeight + STRIP_GAP;

  const yTicks = labeledTicks(figure.y, height - top - stripRoom - 40, 48);
  const stripTicks = figure.strip ? labeledTicks(figure.strip.y, stripHeight, 40) : [];
  const gutter = 26 + Math.max(widest(yTicks), widest(stripTicks), 24);
  let [left, right] = [gutter, width - 12 - (figure.ramp ? rampWidth(figure.ramp) : 0)];

  const levelRoom = (right - left) / (figure.x.levels?.length ?? 1);
  const levelWidth = figure.x.levels ? widest(labeledTicks(figure.x, right - left, 0)) : 0;
  const slanted = levelWidth > 0.6 * levelRoom;
  const footer = 40 + (slanted ? 0.7 * levelWidth : 0);
  let bottom = Math.max(height - footer - stripRoom, top + 20);

  if (figure.equalAspect) {
    const aspect = lengthOf(figure.x) / lengthOf(figure.y);
    const spareWidth = Math.max(0, right - left - (bottom - top) * aspect);
    const spareHeight = Math.max(0, bottom - top - (right - left) / aspect);
    [left, right] = [left + spareWidth / 2, right - spareWidth / 2];
    [top, bottom] = [top + spareHeight / 2, bottom - spareHeight / 2];
  }

  const x = scaleOf(figure.x, [left, right]);
  const frame = (panel: Panel, from: number, to: number, ticks: Tick[]): Frame => {
    const y = scaleOf(panel.y, [to, from]);
    return { left, right, top: from, bottom: to, x, y, yTicks: ticks };
  };
  const spacing = Math.max(56, 22 + widest(ticksOf(figure.x, 5)));
  return {
    main: frame(figure, top, bottom, yTicks),
    strip: figure.strip && frame(figure.strip, bottom + STRIP_GAP, bottom + stripRoom, stripTicks),
    legend,
    xTicks: labeledTicks(figure.x, right - left, spacing),
    slanted,
    footer,
    gutter,
  };
}

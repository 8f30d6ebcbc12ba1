// The prediction over two inputs: filled contours for numbers, and decision regions for classes.
import { describeUnits, RbfError, type Matrix, type Model, type Table } from "@rbf/core";
import { columnOf, isLocal, kernelValue, sum } from "@rbf/core/fitting";
import { indexOfMax } from "@rbf/core/internal";
import { blur2, ticks } from "d3-array";
import { contours } from "d3-contour";
import { formatNumber } from "../drawing/text.js";
import type { Axis, Figure, Mark, Region, Span, Units } from "../figure.js";
import { asTable, chooseSection, evenly, inputAxis, rowsAlong } from "./section.js";
import { spanOf } from "./span.js";
import { observedDots, type Subject } from "./subject.js";

const STEPS = 12;
const MOST_RESOLUTION = 1000;
// Past these counts, ellipses and then crosses would hide the map.
const MOST_ELLIPSES = 40;
const MOST_CROSSES = 80;
// Coordinates have similar lengths; inputs in unrelated units seldom do.
const MOST_TRUE_ASPECT = 2.5;
// Any square of scattered points has bare corners, which need no warning.
const LEAST_VEILED_SHARE = 0.05;
// A smooth surface passes a little beyond its highest and lowest points.
const MOST_QUIET_OVERSHOOT = 0.25;

type Tracer = (values: Float64Array, threshold: number) => Region["rings"];

/** Outlines where a grid's values reach a threshold. The grid's outer points lie on the spans' ends. */
function tracer(size: number, xSpan: Span, ySpan: Span): Tracer {
  const place = (at: number, [low, high]: Span) => low + ((high - low) * (at - 0.5)) / (size - 1);
  const grid = contours().size([size, size]);
  return (values, threshold) =>
    grid
      .contour(values as unknown as number[], threshold)
      .coordinates.flat()
      .map((ring) => ring.map(([i, j]) => [place(i, xSpan), place(j, ySpan)]));
}

export function filledContours(values: Float64Array, span: Span, trace: Tracer) {
  const thresholds = ticks(...span, STEPS);
  const regions = [-Infinity, ...thresholds].map((value): Region => ({
    kind: "region",
    rings: trace(values, value),
    value,
    ink: "fit",
    outlined: true,
  }));
  return { thresholds, regions };
}

/** The end colors hide how far the map passes them, so the scale's name says it. */
export function rampLabel(target: string, values: Float64Array, [low, high]: Span): string {
  const [least, most] = spanOf([values], 0);
  const isFar = Math.max(low - least, most - high) > MOST_QUIET_OVERSHOOT * (high - low);
  return isFar ? `${target} (map: ${formatNumber(least)} to ${formatNumber(most)})` : target;
}

/** Each class's region, shaded again where its lead over the runner-up is clear. */
function decisionRegions({ data, rows, columns }: Matrix, trace: Tracer): Region[] {
  const winners = new Int32Array(rows);
  const seconds = new Float64Array(rows).fill(-Infinity);
  for (let i = 0; i < rows; i++) {
    winners[i] = indexOfMax(data, i * columns, (i + 1) * columns);
    for (let at = i * columns; at < (i + 1) * columns; at++)
      if (at !== winners[i]) seconds[i] = Math.max(seconds[i], data[at]);
  }
  return Array.from({ length: columns }).flatMap((_, k) => {
    const leads = seconds.map((second, i) => {
      const at = i * columns + k;
      // A tie goes to the first class, as it does in `predict`.
      return at === winners[i]
        ? data[at] - second
        : data[at] - data[winners[i]] || -Number.MIN_VALUE;
    });
    return [0, 0.35, 0.7].map((lead) => ({
      kind: "region" as const,
      rings: trace(leads, lead),
      ink: k,
      opacity: lead === 0 ? 0.14 : 0.1,
      outlined: lead === 0,
    }));
  });
}

/** The distance, in widths, at which the kernel has half its height; Infinity if it never has. */
function halfHeightRadius({ network: { kernel } }: Model): number {
  if (!isLocal(kernel)) return Infinity;
  let [near, far] = [0, 100];
  while (far - near > 1e-4) {
    const middle = (near + far) / 2;
    if (kernelValue(kernel, middle ** 2) > kernel.atZero / 2) near = middle;
    else far = middle;
  }
  return far;
}

function unitMarks(model: Model, inputs: readonly number[]): Units[] {
  const { network } = model;
  if (network.kind !== "network" || network.units > MOST_CROSSES) return [];
  const units = describeUnits(model);
  const radius = network.units > MOST_ELLIPSES ? Infinity : halfHeightRadius(model);
  const [x, y] = inputs.map((j) => units.map(({ center }) => center[j]));
  const [xRadii, yRadii] = inputs.map((j) => units.map(({ widths }) => radius * widths[j]));
  const label = radius === Infinity ? "Centers" : "Centers, ringed at half height";
  return [
    {
      kind: "units",
      x,
      y,
      xRadii,
      yRadii,
      ink: "text",
      opacity: units.length > 15 ? 0.25 : 0.5,
      label,
    },
  ];
}

/** Fades what lies far from the data, where the map is only a guess. */
function veil(model: Model, grid: Table, size: number, trace: Tracer): Region[] {
  if (!model.definition.uncertainty) return [];
  const data = Float64Array.from(model.isOutside(grid), Number);
  if (sum(data) < LEAST_VEILED_SHARE * data.length) return [];
  // Without the blur, the edge would follow the grid's squares.
  blur2({ data, width: size }, size / 60);
  const rings = trace(data, 0.75);
  return rings.length > 0
    ? [{ kind: "region", rings, ink: "paper", opacity: 0.7, label: "Far from the data" }]
    : [];
}

function mapAxis(subject: Subject, input: number, span?: Span): Axis {
  const axis = inputAxis(subject, input, span);
  if (!axis.levels) return axis;
  const message = `Input "${axis.label}" is a category, and a map needs two numbers. Draw a slice along it.`;
  throw new RbfError("bad-option", message, { option: "inputs" });
}

/** The grid of a map: its axes, its rows, and a way to outline values on it. */
export function layMap(subject: Subject) {
  const { model, options } = subject;
  const { resolution: size = 120, spans } = options;
  if (!Number.isInteger(size) || size < 2 || size > MOST_RESOLUTION) {
    const message = `The resolution cannot be ${size}. Give a whole number from 2 to ${MOST_RESOLUTION}.`;
    throw new RbfError("bad-option", message, { option: "resolution" });
  }
  const section = chooseSection(subject, 2);
  const { inputs, note } = section;
  const [x, y] = [mapAxis(subject, inputs[0], spans?.x), mapAxis(subject, inputs[1], spans?.y)];
  const [across, up] = [evenly(x.span, size), evenly(y.span, size)];
  const cells = new Float64Array(size * size);
  const grid = rowsAlong(
    section,
    cells.map((_, i) => across[i % size]),
    cells.map((_, i) => up[Math.floor(i / size)]),
  );
  const aspect = (x.span[1] - x.span[0]) / (y.span[1] - y.span[0]);
  const equalAspect =
    model.inputNames.length === 2 && Math.max(aspect, 1 / aspect) <= MOST_TRUE_ASPECT;
  return {
    frame: { note, x, y, equalAspect },
    inputs,
    size,
    rows: asTable(model, grid),
    trace: tracer(size, x.span, y.span),
  };
}

export function mapFigure(subject: Subject): Figure {
  const { model, output, target, data } = subject;
  const { frame, inputs, size, rows, trace } = layMap(subject);
  const outputs = model.outputs(rows);

  const isWhole = model.inputNames.length === 2;
  const dots = observedDots(subject, (seen) => ({
    x: columnOf(seen.x, inputs[0]),
    y: columnOf(seen.x, inputs[1]),
    values: model.classes || seen === subject.test ? undefined : seen.y,
  }));
  const overlay: Mark[] = [...dots, ...(isWhole ? unitMarks(model, inputs) : [])];
  const figure = { title: `${target} over ${frame.x.label} and ${frame.y.label}`, ...frame };

  if (model.classes) {
    const named = (region: Region) =>
      dots.length > 0 || !region.outlined
        ? region
        : { ...region, label: String(model.classes![region.ink as number]) };
    return { ...figure, marks: [...decisionRegions(outputs, trace).map(named), ...overlay] };
  }
  const values = columnOf(outputs, output);
  const span = spanOf([data?.y ?? values], 0);
  const { thresholds, regions } = filledContours(values, span, trace);
  return {
    ...figure,
    ramp: { label: rampLabel(target, values, span), thresholds },
    marks: [...regions, ...(isWhole ? veil(model, rows, size, trace) : []), ...overlay],
  };
}

// The prediction along one input: the whole fit if there is no other, and a slice if there is.
import type { Table } from "@rbf/core";
import { columnOf } from "@rbf/core/fitting";
import { formatShare } from "../drawing/text.js";
import type { Axis, Figure, Mark, Numbers, Panel } from "../figure.js";
import { bumpStrip } from "./bumps.js";
import { asTable, chooseSection, evenly, inputAxis, rowsAlong } from "./section.js";
import { spanOf } from "./span.js";
import { observedDots, ofTarget, type Subject } from "./subject.js";

const SAMPLES = 400;
const LEVEL_HALF_WIDTH = 0.3;

/** Where to predict. Passing through the data shows that even a spiky interpolant meets it. */
export function placesAlong(axis: Axis, seen: Numbers): Float64Array {
  if (axis.levels) return Float64Array.from(axis.levels.keys());
  const extra = seen.length <= SAMPLES ? Array.from(seen) : [];
  return Float64Array.from([...evenly(axis.span, SAMPLES), ...extra]).sort();
}

/** A category has no values between its levels, so each gets a short bar of its own. */
export function asBars(mark: Mark): Mark[] {
  if (mark.kind !== "line" && mark.kind !== "band") return [mark];
  return Array.from(mark.x, (level, i) => {
    const bar = {
      x: [level - LEVEL_HALF_WIDTH, level + LEVEL_HALF_WIDTH],
      label: i ? undefined : mark.label,
    };
    const twice = (values: Numbers) => [values[i], values[i]];
    return mark.kind === "line"
      ? { ...mark, ...bar, y: twice(mark.y) }
      : { ...mark, ...bar, low: twice(mark.low), high: twice(mark.high) };
  });
}

function intervalBand(subject: Subject, x: Float64Array, rows: Table) {
  const { model, options } = subject;
  if (!model.isCalibrated) return undefined;
  const { level = 0.9 } = options;
  const { lower, upper } = model.predictInterval(rows, { level });
  const label = `${formatShare(level)} interval`;
  return {
    kind: "band",
    x,
    low: ofTarget(subject, lower),
    high: ofTarget(subject, upper),
    ink: "fit",
    opacity: 0.14,
    label,
  } as const;
}

function valuePanel(subject: Subject, input: number, x: Float64Array, rows: Table): Panel {
  const { model, options, output, data, test } = subject;
  const isWhole = model.inputNames.length === 1;
  const y = columnOf(model.outputs(rows), output);
  const band = intervalBand(subject, x, rows);
  const truth = isWhole && options.truth && x.map((at) => options.truth!([at]));
  const dots = observedDots(subject, (seen) => ({
    x: columnOf(seen.x, input),
    y: seen.y,
    // Rows lie off the slice, so they are only a backdrop.
    ...(!isWhole && { opacity: 0.3 }),
  }));
  const line: Mark = { kind: "line", x, y, ink: "fit", label: "Fit" };
  const marks: Mark[] = isWhole ? [line, ...dots] : [...dots, line];
  if (truth)
    marks.unshift({
      kind: "line",
      x,
      y: truth,
      ink: "muted",
      thin: true,
      dashed: true,
      label: "True function",
    });
  if (band) marks.unshift(band);
  // The data sets the scale, so that one wild swing of the fit cannot flatten everything else.
  const seen = [data?.y ?? [], test?.y ?? []];
  const span =
    isWhole && data ? spanOf(seen, 0.14) : spanOf([...seen, y, band?.low ?? [], band?.high ?? []]);
  return { y: { label: subject.target, span: options.spans?.y ?? span }, marks };
}

function classPanel(subject: Subject, input: number, x: Float64Array, rows: Table): Panel {
  const { model, data } = subject;
  const scores = model.outputs(rows);
  const probabilities = model.isCalibrated ? model.predictProbabilities(rows) : undefined;
  const lines = model.classes!.map((name, k) => ({
    kind: "line" as const,
    x,
    y: probabilities ? probabilities.map((row) => row[k]) : columnOf(scores, k),
    ink: k,
    label: data ? undefined : String(name),
  }));
  const [low, high] = spanOf([[0, 1], ...lines.map(({ y }) => y)]);
  const rugDepth = 0.14 * (high - low);
  const rug = observedDots(subject, (seen) => ({
    x: columnOf(seen.x, input),
    y: seen.y.map((k) => low - (rugDepth * (k + 0.5)) / subject.classes.length),
  }));
  return {
    y: {
      label: probabilities ? "Probability" : "Score",
      scale: probabilities && "share",
      span: [low - (rug.length ? 1.1 * rugDepth : 0), high],
    },
    marks: [...lines, ...rug],
  };
}

export function curveFigure(subject: Subject): Figure {
  const { model, options, data } = subject;
  const section = chooseSection(subject, 1);
  const [input] = section.inputs;
  const isWhole = model.inputNames.length === 1;
  const axis = inputAxis(subject, input, options.spans?.x);
  const x = placesAlong(axis, isWhole && data ? data.x.data : []);
  const rows = asTable(model, rowsAlong(section, x));
  const { y, marks } = (model.classes ? classPanel : valuePanel)(subject, input, x, rows);
  return {
    title: `${subject.target} ${isWhole ? "against" : "along"} ${axis.label}`,
    note: section.note,
    x: axis,
    y,
    marks: axis.levels ? marks.flatMap(asBars) : marks,
    strip: isWhole ? bumpStrip(subject, section, axis) : undefined,
  };
}

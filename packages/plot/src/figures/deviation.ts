// The standard deviation of the fit: as a map where there are two numbers to span one, or along one input.
import { columnOf } from "@rbf/core/fitting";
import { quantile } from "@rbf/core/internal";
import type { Figure, Mark, Span } from "../figure.js";
import { asBars, placesAlong } from "./curve.js";
import { filledContours, layMap, rampLabel } from "./map.js";
import { asTable, chooseSection, inputAxis, numericInputs, rowsAlong } from "./section.js";
import { spanOf } from "./span.js";
import { observedDots, ofTarget, type Subject } from "./subject.js";

// The colors span this share of the map inside the data, or the steep rise outside would take them all.
const COLORED_SHARE = 0.97;

function deviationMap(subject: Subject, title: string): Figure {
  const { model } = subject;
  const { frame, inputs, rows, trace } = layMap(subject);
  const values = ofTarget(subject, model.predictDeviation(rows));
  const outside = model.isOutside(rows);
  const inside = outside.includes(false) ? values.filter((_, i) => !outside[i]) : values;
  const span: Span = spanOf([[quantile(inside, 0), quantile(inside, COLORED_SHARE)]], 0);
  const { thresholds, regions } = filledContours(values, span, trace);
  const dots = observedDots(subject, (seen) => ({
    x: columnOf(seen.x, inputs[0]),
    y: columnOf(seen.x, inputs[1]),
    ink: "contrast",
  }));
  return {
    ...frame,
    title: `${title} over ${frame.x.label} and ${frame.y.label}`,
    ramp: { label: rampLabel("Standard deviation", values, span), thresholds },
    marks: [...regions, ...dots],
  };
}

function deviationCurve(subject: Subject, title: string): Figure {
  const { model, options, data } = subject;
  const section = chooseSection(subject, 1);
  const [input] = section.inputs;
  const axis = inputAxis(subject, input, options.spans?.x);
  const x = placesAlong(axis, model.inputNames.length === 1 && data ? data.x.data : []);
  const y = ofTarget(subject, model.predictDeviation(asTable(model, rowsAlong(section, x))));
  const line: Mark = { kind: "line", x, y, ink: "fit", label: "Deviation" };
  const rug = observedDots(subject, (seen) => ({
    x: columnOf(seen.x, input),
    y: seen.y.map(() => 0),
  }));
  return {
    title: `${title} along ${axis.label}`,
    note: section.note,
    x: axis,
    y: { label: "Standard deviation", span: spanOf([[0], y]) },
    marks: [...(axis.levels ? asBars(line) : [line]), ...rug],
  };
}

export function deviationFigure(subject: Subject): Figure {
  const { length } = subject.options.inputs ?? numericInputs(subject.model);
  const make = length >= 2 ? deviationMap : deviationCurve;
  return make(subject, `Deviation of the fit to ${subject.target}`);
}

// Predictions set against the actual targets.
import { classificationMetrics, regressionMetrics } from "@rbf/core";
import { columnOf } from "@rbf/core/fitting";
import { alignAngles, asColumn, counted } from "@rbf/core/internal";
import { formatNumber, formatShare } from "../drawing/text.js";
import type { Dots, Figure, Line, Span } from "../figure.js";
import { asTable } from "./section.js";
import { spanOf } from "./span.js";
import { observedDots, type Observed, type Subject } from "./subject.js";

function guide(x: Span, y: Span): Line {
  return { kind: "line", x, y, ink: "muted", thin: true, dashed: true, label: "Perfect fit" };
}

/** The rows that a figure's note scores: the test rows, if there are any. */
function scoredRows({ data, test }: Subject): { rows: Observed; counting: string } {
  const rows = (test ?? data)!;
  return { rows, counting: counted(rows.y.length, test ? "test row" : "row") };
}

function compare(
  subject: Subject,
  place: (actual: Float64Array, predicted: Float64Array) => Pick<Dots, "x" | "y">,
) {
  const { model, output } = subject;
  const { rows, counting } = scoredRows(subject);
  const angle = model.definition.target.angles?.find(({ target }) => target === output);
  let note = "";
  const dots = observedDots(subject, (seen) => {
    const outputs = columnOf(model.outputs(asTable(model, seen.x)), output);
    const [actual, predicted] = alignAngles(
      angle && [{ ...angle, target: 0 }],
      asColumn(seen.y),
      asColumn(outputs),
    );
    if (seen === rows) {
      const { rmse, r2 } = regressionMetrics(actual, predicted);
      note = `RMSE ${formatNumber(rmse)} and R² ${r2.toFixed(3)} on ${counting}`;
    }
    return {
      ...place(actual.data, predicted.data),
      ...(seen === subject.data && { ink: "fit", opacity: 0.6 }),
    };
  });
  // The test rows are the fewer and the more telling, so they go on top.
  return { dots: dots.reverse(), note };
}

export function predictedFigure(subject: Subject): Figure {
  const { dots, note } = compare(subject, (actual, predicted) => ({ x: actual, y: predicted }));
  const span = spanOf(dots.flatMap(({ x, y }) => [x, y]));
  return {
    title: "Predicted against actual",
    note,
    x: { label: `Actual ${subject.target}`, span },
    y: { label: `Predicted ${subject.target}`, span },
    marks: [...dots, guide(span, span)],
    equalAspect: true,
  };
}

export function residualFigure(subject: Subject): Figure {
  const { dots, note } = compare(subject, (actual, predicted) => ({
    x: predicted,
    y: actual.map((value, i) => value - predicted[i]),
  }));
  const span = spanOf(dots.map(({ x }) => x));
  const reach = Math.max(...spanOf([[0], ...dots.map(({ y }) => y)]).map(Math.abs));
  return {
    title: "Residuals",
    note,
    x: { label: `Predicted ${subject.target}`, span },
    y: { label: "Actual − predicted", span: [-reach, reach] },
    marks: [...dots, guide(span, [0, 0])],
  };
}

export function confusionFigure(subject: Subject): Figure {
  const { model, classes, target } = subject;
  const { rows, counting } = scoredRows(subject);
  const actual = Array.from(rows.y, (index) => classes[index]);
  const predicted = model.predict(asTable(model, rows.x)) as typeof actual;
  const { confusion, accuracy } = classificationMetrics(actual, predicted, classes);
  const levels = classes.map(String);
  const end = levels.length - 0.5;
  return {
    title: "Confusion matrix",
    note: `${formatShare(accuracy)} right on ${counting}`,
    x: { label: `Predicted ${target}`, span: [-0.5, end], levels },
    y: { label: `Actual ${target}`, span: [end, -0.5], levels },
    marks: [{ kind: "cells", counts: confusion, ink: "fit" }],
    equalAspect: true,
  };
}

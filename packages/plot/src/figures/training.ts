import type { Figure, Line } from "../figure.js";
import { logSpan, spanOf } from "./span.js";
import type { Subject } from "./subject.js";

/** The loss at each step, over the number of units if that changed. */
export function trainingFigure({ model }: Subject): Figure {
  const { history, trainer, stopReason } = model.report;
  const x = history.map(({ step }) => step);
  const loss = history.map((point) => point.loss);
  const validation = history.map(({ validationLoss }) => validationLoss ?? NaN);
  const units = history.map((point) => point.units ?? NaN);
  const marks: Line[] = [{ kind: "line", x, y: loss, ink: "fit", label: "Training" }];
  if (validation.some(Number.isFinite))
    marks.push({ kind: "line", x, y: validation, ink: "contrast", label: "Validation" });
  const losses = [loss, validation];
  const isPositive = !losses.flat().some((value) => value <= 0);
  const grows = new Set(units.filter(Number.isFinite)).size > 1;
  return {
    title: "Training curve",
    note: `${trainer}: ${stopReason}`,
    x: { label: "Step", span: spanOf([x], 0.02), scale: "count" },
    y: isPositive
      ? { label: "Loss", span: logSpan(losses), scale: "log" }
      : { label: "Loss", span: spanOf(losses) },
    marks,
    strip: grows
      ? {
          y: { label: "Units", span: spanOf([[0], units], 0.1), scale: "count" },
          marks: [{ kind: "line", x, y: units, ink: "muted" }],
        }
      : undefined,
  };
}

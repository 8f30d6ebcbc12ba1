import type { Figure, Mark } from "@rbf/plot";
import { logSpan, spanOf } from "@rbf/plot/view";
import type { Moment } from "../protocol.js";
import { errorName } from "./parts.js";

/** The errors and the unit count over a run, with a dot at the chosen moment. */
export function historyFigure(moments: readonly Moment[], at: number): Figure {
  const isShare = moments[0].task === "classification";
  const x = moments.map(({ step }) => step);
  const errors = (["trainingError", "testError"] as const).map((which) =>
    moments.map((moment) => (moment[which] ?? NaN) * (isShare ? 100 : 1)),
  );
  const units = moments.map((moment) => moment.units);
  const course = (y: number[], ink: Mark["ink"]): Mark[] => [
    { kind: "line", x, y, ink, thin: ink === "muted" },
    { kind: "dots", x: [x[at]], y: [y[at]], ink },
  ];
  return {
    title: "Errors and units during training",
    x: { label: "Step", span: spanOf([[0, 1], x]), scale: "count" },
    y: isShare
      ? { label: "Wrong, %", span: spanOf([[0, 1], ...errors], 0.08) }
      : { label: errorName("regression"), span: logSpan(errors), scale: "log" },
    marks: [...course(errors[0], "fit"), ...course(errors[1], "contrast")],
    strip: {
      y: { label: "Units", span: spanOf([[0], units], 0.2), scale: "count" },
      marks: course(units, "muted"),
    },
  };
}

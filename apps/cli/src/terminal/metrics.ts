import type { ClassificationMetrics, Metrics, RegressionErrors } from "@rbf/core";
import { formatNumber, formatShare, formatTable } from "./text.js";

const MOST_CLASSES_SHOWN = 12;

function errorCells({ rmse, mae, maxError, r2 }: RegressionErrors): string[] {
  return [...[rmse, mae, maxError].map(formatNumber), r2.toFixed(4)];
}

/** A table of errors, with a line for each set of rows and each target. */
export function formatMetrics(
  sets: readonly (readonly [label: string, metrics: Metrics])[],
  targetNames: readonly string[],
): string {
  const rows = sets.flatMap(([label, metrics]) => {
    if (metrics.task === "classification") {
      const { accuracy, baseline, errorRate } = metrics;
      return [
        [
          label,
          formatShare(accuracy),
          baseline ? formatShare(baseline) : "",
          formatShare(errorRate),
        ],
      ];
    }
    return metrics.targets.map((errors, o) => [
      targetNames.length > 1 ? `${label}: ${targetNames[o]}` : label,
      ...errorCells(errors),
    ]);
  });
  const isRegression = sets[0][1].task === "regression";
  const heading = isRegression
    ? ["RMSE", "MAE", "max error", "R²"]
    : ["accuracy", "majority baseline", "wrong"];
  return formatTable([["", ...heading], ...rows]);
}

/** The confusion matrix or, where that would not fit a screen, its largest mistakes. */
export function formatConfusion({ classes, confusion }: ClassificationMetrics): string {
  const names = classes.map(String);
  if (names.length > MOST_CLASSES_SHOWN) {
    const mistakes = confusion
      .flatMap((row, i) => row.map((count, j) => ({ i, j, count })))
      .filter(({ i, j, count }) => i !== j && count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_CLASSES_SHOWN)
      .map(({ i, j, count }) => [names[i], names[j], String(count)]);
    return formatTable([["actual", "mistaken for", "rows"], ...mistakes], 2);
  }
  const areLong = names.join("  ").length > 50;
  const keys = areLong ? names.map((_, i) => `(${i + 1})`) : names;
  return formatTable([
    ["actual \\ predicted", ...keys],
    ...confusion.map((row, i) => [
      areLong ? `${keys[i]} ${names[i]}` : names[i],
      ...row.map(String),
    ]),
  ]);
}

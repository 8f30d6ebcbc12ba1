// What a person needs to judge a model.
import type { Metrics, Model } from "@rbf/core";
import { counted, usedInputs } from "@rbf/core/internal";
import { formatNames } from "@rbf/jobs";
import { formatMetrics } from "../terminal/metrics.js";
import { printable } from "../terminal/text.js";
import type { UnseenError } from "./unseen-error.js";

export function modelFacts(model: Model): string[][] {
  const { report, targetNames, classes } = model;
  const task = classes
    ? `classification, ${counted(classes.length, "class", "classes")}`
    : "regression";
  return [
    ["Target", `${targetNames.join(", ")} (${task})`],
    ["Inputs", formatNames(usedInputs(model))],
    ["Model", `${report.trainer}: ${counted(report.units, `${report.kernel} unit`)}`],
    ["Data", counted(report.rows, "row")],
  ];
}

/** The table of errors, and how the one on unseen rows was measured. */
export function formatErrors({ report, targetNames }: Model, unseen?: UnseenError): string {
  const sets: [string, Metrics][] = [];
  const notes: string[] = [];
  for (const [name, errors] of [
    ["Unseen rows", unseen],
    ["Easier test", unseen?.other],
  ] as const) {
    if (!errors) continue;
    sets.push([name, errors.metrics]);
    notes.push(`${name}: ${printable(errors.method)}.`);
  }
  if (report.training) sets.push(["Training rows", report.training]);
  if (sets.length === 0) return "";
  if (unseen?.caveat) notes.push(unseen.caveat);
  if (!unseen) {
    notes.push(
      "The error on unseen rows was not measured; that on training rows flatters a model.",
    );
  }
  return `\n${formatMetrics(sets, targetNames)}\n${notes.join("\n")}\n`;
}

export function modelJson({ report, inputNames, targetNames, classes }: Model): object {
  const { history: _history, heldOut: _heldOut, ...rest } = report;
  return { targets: targetNames, inputs: inputNames, classes, ...rest };
}

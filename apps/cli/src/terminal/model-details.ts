// A saved model in full, for a person to read.
import { describeUnits, type InputColumn, type Json, type Model } from "@rbf/core";
import { formatNames } from "@rbf/jobs";
import { formatErrors, modelFacts } from "../training/summary.js";
import { formatDigits, formatNumber, formatTable, formatTime } from "./text.js";

const MOST_ITEMS = 12;

function formatDetail(value: Json | undefined): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value !== "object" || value === null) return String(value);
  const items = Array.isArray(value)
    ? value.map(formatDetail)
    : Object.entries(value).map(([key, field]) => `${key} ${formatDetail(field)}`);
  const areRecords = Array.isArray(value) && value.some((item) => typeof item === "object");
  return formatNames(areRecords ? items.map((item) => `(${item})`) : items, MOST_ITEMS) || "none";
}

function formatValue(input: InputColumn, value: number): string {
  if (input.type === "category") return input.levels[value] ?? "";
  return input.type === "date" ? formatTime(value) : formatDigits(value, 5);
}

export function formatModel(model: Model): string {
  const { columns, ranges, report } = model.definition;
  const calibrated = model.classes ? "probabilities" : "intervals";
  const facts = [
    ...modelFacts(model).filter(([label]) => label !== "Inputs"),
    ...(model.classes ? [["Classes", formatNames(model.classes.map(String), 30)]] : []),
    ["Holds rows", report.holdsRows ? "yes" : "no"],
    ["Scale", report.scale],
    ["Stopped", report.stopReason],
    ...(report.condition ? [["Condition", report.condition.toExponential(1)]] : []),
    ["Uncertainty", model.isCalibrated ? `calibrated ${calibrated}` : `no ${calibrated}`],
  ];
  const inputs = columns.map((input, j) => [
    `  ${input.name}`,
    input.type,
    input.type === "category"
      ? formatNames(input.levels)
      : ranges[j].map((value) => formatValue(input, value)).join(" to "),
  ]);
  const details = Object.entries(report.details).map(([key, value]) => [
    `  ${key}`,
    formatDetail(value),
  ]);
  const repairs = report.repairs.map(({ message }) => [`  ${message}`]);
  const section = (title: string, rows: string[][]) =>
    rows.length > 0 ? `\n${title}\n${formatTable(rows, 3)}` : "";
  return [
    formatTable(facts, 2),
    section("Inputs", inputs),
    section("Chosen in training", details),
    section("Repairs to the data", repairs),
    formatErrors(model, model.report.heldOut),
  ].join("");
}

export function formatUnits(model: Model): string {
  const { columns } = model.definition;
  const rows = describeUnits(model).map(({ center, widths, weights }, unit) => [
    String(unit),
    ...columns.map((input, j) => {
      const hasWidth = input.type === "number" && Number.isFinite(widths[j]);
      return formatValue(input, center[j]) + (hasWidth ? ` ± ${formatNumber(widths[j])}` : "");
    }),
    weights.map(formatNumber).join(" "),
  ]);
  if (rows.length === 0) return "This model has no single list of units.\n";
  return `Units (center ± width)\n${formatTable([["unit", ...model.inputNames, "weight"], ...rows], 0)}`;
}

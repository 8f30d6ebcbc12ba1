// What every figure of a model starts from: the model, its data as numbers, and the user's choices.
import type { Label, Matrix, Model, TableData, TrainingData } from "@rbf/core";
import { columnOf } from "@rbf/core/fitting";
import { classIndexer, findName, readExamples } from "@rbf/core/internal";
import type { Dots, Numbers, Span } from "../figure.js";

/** Rows with their targets. For a table, the target defaults to the model's. */
export type FigureData = TrainingData | Omit<TableData, "target">;

export interface FigureOptions {
  /** The input of a slice, or the two of a map. By default those that change the result most. */
  readonly inputs?: readonly string[];
  /** Where the other inputs are held. By default at the data's most central row. */
  readonly at?: Readonly<Record<string, Label | Date>>;
  /** Which of several targets to show. By default the first. */
  readonly target?: string;
  /** The share of new values that the interval should hold; 0.9 by default. */
  readonly level?: number;
  /** Rows that the model was not trained on, drawn apart from the others. */
  readonly test?: FigureData;
  /** The function that the data samples, drawn beside a fit of one input. */
  readonly truth?: (row: ArrayLike<number>) => number;
  /** Fixes the axes of a fit or a map. */
  readonly spans?: { readonly x?: Span; readonly y?: Span };
  /** The grid points along each side of a map; 120 by default. */
  readonly resolution?: number;
}

export interface Observed {
  /** A number for each of the model's inputs. */
  readonly x: Matrix;
  /** The chosen target, or each row's index among the classes. */
  readonly y: Float64Array;
}

export interface Subject {
  readonly model: Model;
  readonly options: FigureOptions;
  /** The index and the name of the chosen target. */
  readonly output: number;
  readonly target: string;
  /** The model's classes, then any others in the data. Empty for regression. */
  readonly classes: readonly Label[];
  readonly data?: Observed;
  readonly test?: Observed;
}

export function readSubject(
  model: Model,
  data: FigureData | undefined,
  options: FigureOptions,
): Subject {
  const { targetNames, definition } = model;
  const output = findName(targetNames, options.target ?? targetNames[0], "target", "target");
  const classes = [...(model.classes ?? [])];
  const indexOfClass = classIndexer(classes);
  const observe = (rows: FigureData): Observed => {
    const { x, targets } = readExamples(rows, undefined, definition);
    const isLabeled = Array.isArray(targets);
    return {
      x,
      y: isLabeled ? Float64Array.from(targets, indexOfClass) : columnOf(targets, output),
    };
  };
  return {
    model,
    options,
    output,
    target: targetNames[output],
    classes,
    data: data && observe(data),
    test: options.test && observe(options.test),
  };
}

/** The data's and the test rows' dots, at the places that `place` gives them. */
export function observedDots(
  { data, test, classes }: Subject,
  place: (rows: Observed) => Pick<Dots, "x" | "y"> & Partial<Dots>,
): Dots[] {
  return [test, data].flatMap((rows): Dots[] => {
    if (!rows) return [];
    const hollow = rows === test;
    const label = hollow ? "Test" : test ? "Training" : "Data";
    const ink = hollow ? "contrast" : "text";
    const dots: Dots = { kind: "dots", ink, opacity: 0.8, label, hollow, ...place(rows) };
    if (classes.length === 0) return [dots];
    const ofClass = (values: Numbers, index: number) =>
      rows.y.map((_, i) => values[i]).filter((_, i) => rows.y[i] === index);
    const byClass = classes.map((name, index) => ({
      ...dots,
      x: ofClass(dots.x, index),
      y: ofClass(dots.y, index),
      ink: index,
      opacity: 1,
      label: hollow && data ? undefined : String(name),
    }));
    return hollow ? [...byClass, { ...dots, x: [], y: [], ink: "muted" }] : byClass;
  });
}

/** The chosen target's part of results that are shaped as `predict` gives them. */
export function ofTarget({ output }: Subject, results: ArrayLike<number | number[]>): Float64Array {
  return Float64Array.from(results, (row) => (typeof row === "number" ? row : row[output]));
}

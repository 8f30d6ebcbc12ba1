import { RbfError, type Model } from "@rbf/core";
import { suggest } from "@rbf/core/internal";
import type { Figure } from "../figure.js";
import { curveFigure } from "./curve.js";
import { deviationFigure } from "./deviation.js";
import { confusionFigure, predictedFigure, residualFigure } from "./errors.js";
import { mapFigure } from "./map.js";
import { numericInputs } from "./section.js";
import { readSubject, type FigureData, type FigureOptions, type Subject } from "./subject.js";
import { trainingFigure } from "./training.js";

export const figureKinds = [
  "fit",
  "map",
  "slice",
  "deviation",
  "predicted",
  "residuals",
  "confusion",
  "training",
] as const;

export type FigureKind = (typeof figureKinds)[number];

interface Recipe {
  readonly make: (subject: Subject) => Figure;
  /** Completes "This figure needs …". */
  readonly needs: string;
  readonly suits: (model: Model, hasData: boolean) => boolean;
}

const ofRegression = {
  needs: "data, and a model that predicts numbers",
  suits: (model: Model, hasData: boolean) => hasData && !model.classes,
};

const recipes: Record<FigureKind, Recipe> = {
  fit: {
    make: curveFigure,
    needs: "a model of one input",
    suits: (model) => model.inputNames.length === 1,
  },
  map: {
    make: mapFigure,
    needs: "a model with two inputs that are numbers",
    suits: (model) => numericInputs(model).length >= 2,
  },
  slice: {
    make: curveFigure,
    needs: "a model of several inputs",
    suits: (model) => model.inputNames.length > 1,
  },
  deviation: {
    make: deviationFigure,
    needs: "a model of numbers that was trained with uncertainty: true",
    suits: (model) => model.definition.uncertainty?.intervals?.sites !== undefined,
  },
  predicted: { make: predictedFigure, ...ofRegression },
  residuals: { make: residualFigure, ...ofRegression },
  confusion: {
    make: confusionFigure,
    needs: "data, and a model that predicts classes",
    suits: (model, hasData) => hasData && model.classes !== undefined,
  },
  training: {
    make: trainingFigure,
    needs: "a model that was trained in several steps",
    suits: (model) => model.report.history.length > 1,
  },
};

/** The kinds of figure that can be drawn of a model, the most telling first. */
export function suitableFigures(model: Model, hasData: boolean): FigureKind[] {
  const whole: FigureKind[] = model.inputNames.length <= 2 ? ["fit", "map"] : [];
  const order = new Set<FigureKind>([
    ...whole,
    "predicted",
    "confusion",
    "residuals",
    "slice",
    ...figureKinds,
  ]);
  return [...order].filter((kind) => recipes[kind].suits(model, hasData));
}

/** One figure of a model. `data` adds its rows, and the figures of errors need it. */
export function modelFigure(
  kind: FigureKind,
  model: Model,
  data?: FigureData,
  options: FigureOptions = {},
): Figure {
  if (!figureKinds.includes(kind)) {
    const message = `There is no figure "${kind}". ${suggest(kind, figureKinds)}`;
    throw new RbfError("unknown-name", message, { option: "figure" });
  }
  const { make, needs, suits } = recipes[kind];
  const hasData = (data ?? options.test) !== undefined;
  if (!suits(model, hasData)) {
    const message = `Figure "${kind}" needs ${needs}. Choose from: ${suitableFigures(model, hasData).join(", ")}.`;
    throw new RbfError("unsupported", message, { option: "figure" });
  }
  return make(readSubject(model, data, options));
}

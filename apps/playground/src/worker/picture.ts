import type { Model } from "@rbf/core";
import { modelFigure, suitableFigures, type FigureKind } from "@rbf/plot";
import type { Moment, Picture, Study, View } from "../protocol.js";
import { modelOf } from "./moment.js";
import { sightOf } from "./rows.js";

const MOST_LIVE_DOTS = 2000;
const MOST_FINAL_DOTS = 6000;
const RESOLUTION = 72;

/** The inputs that the view names, if the model can show them in this kind of figure. */
function usableInputs(model: Model, kind: FigureKind, { inputs = [] }: View) {
  const names = model.definition.columns
    .filter(({ type }) => kind === "slice" || type !== "category")
    .map(({ name }) => name);
  if (kind === "map" && names.length === 2) return names;
  const usable = [...new Set([...inputs.filter((name) => names.includes(name)), ...names])];
  return usable.slice(0, kind === "map" ? 2 : 1);
}

export function draw(moment: Moment, study: Study | undefined, view: View): Picture {
  const model = modelOf(moment.model);
  const sight = study && sightOf(study, moment, moment.outcome ? MOST_FINAL_DOTS : MOST_LIVE_DOTS);
  // The page draws the course of training itself, with the test error.
  const kinds = suitableFigures(model, sight !== undefined).filter((kind) => kind !== "training");
  const kind = kinds.find((each) => each === view.kind) ?? kinds[0];
  const isOfErrors = !["fit", "map", "slice", "deviation"].includes(kind);
  // A generator's test rows would only crowd its training rows.
  const test = isOfErrors || study?.isHeldOut ? sight?.test : undefined;
  const figure = modelFigure(kind, model, sight && { rows: sight.training }, {
    inputs: kind === "fit" || kind === "deviation" ? undefined : usableInputs(model, kind, view),
    target: model.targetNames.find((name) => name === view.target),
    spans: kind === kinds[0] ? (view.spans ?? sight?.spans) : undefined,
    test: test && { rows: test },
    truth: sight?.truth,
    resolution: view.resolution ?? RESOLUTION,
  });
  const inputs = model.definition.columns.map(({ name, type }) => ({ name, type }));
  const hasAllRows = sight?.training === study?.training;
  return {
    figure,
    hasAllRows,
    kind,
    kinds,
    inputs,
    targets: model.targetNames,
    classes: model.classes,
  };
}

// From checked examples to the problem that a trainer fits, keeping what the model must remember.
import { RbfError } from "../base/errors.js";
import { columnOf, mapColumns } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import type { Repair } from "../base/repair.js";
import { extent, moments } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import { classIndicators, findClasses } from "../data/classes.js";
import type { Examples } from "../data/examples.js";
import { requireMemory } from "../engine/limits.js";
import type { Workspace } from "../engine/workspace.js";
import type { ModelDefinition, Report, Target } from "../model/definition.js";
import { applyTransforms, type InputTransform } from "../model/transforms.js";
import type { ParsedCommonOptions } from "../plugins/common-options.js";
import type { Problem } from "../plugins/trainer.js";
import { readQuery } from "../table/query.js";
import { chooseFeatures } from "./encoding.js";
import { findOutliers } from "./outliers.js";
import { scaleAroundOutliers, scaleTargets } from "./scaling.js";

/** A model without its predictor: how rows reach a network, and how its outputs come back. */
export interface Frame extends Omit<ModelDefinition, "predictor" | "report"> {
  readonly scale: Report["scale"];
  readonly repairs: readonly Repair[];
}

export interface FrameSettings extends ParsedCommonOptions {
  readonly scale: NonNullable<ParsedCommonOptions["scale"]>;
  /** Whether the network can add a constant, so that its targets may be centered. */
  readonly hasBias: boolean;
  readonly drawsInOutliers?: boolean;
}

function learnTarget(
  { targets, targetNames: names, targetMemories, weights }: Examples,
  { bounds, hasBias }: FrameSettings,
): Target {
  const remembers = targetMemories?.some((memory) => Object.keys(memory).length > 0);
  const named = { names, ...(remembers && { columns: targetMemories }) };
  if (!Array.isArray(targets))
    return { ...named, transforms: [scaleTargets({ y: targets, weights }, hasBias)], bounds };
  const message = "Classes have no bounds. Leave the option out.";
  if (bounds) throw new RbfError("bad-option", message, { option: "bounds" });
  return { ...named, classes: findClasses(targets, names[0]), transforms: [] };
}

function outputsFor({ targets }: Examples, { classes = [], transforms }: Target) {
  return Array.isArray(targets)
    ? classIndicators(targets, classes)
    : applyTransforms(transforms, targets);
}

export function* learnFrame(
  workspace: Workspace,
  examples: Examples,
  settings: FrameSettings,
): Steps<Frame> {
  const { columns, x, weights } = examples;
  const ranges = mapColumns(x, extent);
  const target = learnTarget(examples, settings);
  const { features, repairs } = chooseFeatures({ columns, ranges }, settings);
  const bytes = 8 * x.rows * features.length;
  requireMemory(bytes, "Encoding the inputs", "Use fewer rows or categories.");
  const plain =
    features.length === columns.length && features.every(({ kind }) => kind === "number");
  const encoding: InputTransform[] = plain ? [] : [{ kind: "encode", features }];

  const samples = {
    x: applyTransforms(encoding, x),
    y: outputsFor(examples, target),
    weights: relative(weights),
    groups: examples.holdOut?.groups,
  };
  const context = { workspace, random: createRandom(settings.seed), choice: settings.scale };
  const outliers = settings.drawsInOutliers ? findOutliers(samples, features, columns) : [];
  const { scale, transforms } = yield* scaleAroundOutliers(context, samples, features, outliers);
  return {
    columns,
    ranges,
    inputTransforms: [...encoding, ...transforms],
    target,
    scale,
    repairs: [...examples.repairs, ...repairs, ...outliers.map(({ repair }) => repair)],
  };
}

/** The frame that a model already has. */
export function frameOf(model: ModelDefinition): Frame {
  const { columns, ranges, inputTransforms, target, report } = model;
  return { columns, ranges, inputTransforms, target, scale: report.scale, repairs: [] };
}

/** The frame of a model that goes on training: it reads rows as before, and has seen more of them. */
export function continueFrame(
  start: ModelDefinition,
  { x, repairs }: Examples,
  options: ParsedCommonOptions,
): Frame {
  const { task, periodic, sphere, bounds = start.target.bounds } = options;
  const [first] = start.inputTransforms;
  const kinds = first?.kind === "encode" ? first.features.map(({ kind }) => kind) : [];
  const clashes = {
    task: task && (task === "classification") !== Boolean(start.target.classes),
    periodic: Object.keys(periodic ?? {}).length > 0 && !kinds.includes("cos"),
    sphere: sphere && !kinds.includes("sphere"),
    bounds: bounds && start.target.classes,
  };
  const [option] = Object.entries(clashes).find(([, clash]) => clash) ?? [];
  if (option) {
    const message = `Option "${option}" does not suit the model given as "from". Leave out one of the two.`;
    throw new RbfError("bad-option", message, { option });
  }
  const ranges = start.ranges.map((range, j) => extent([...range, ...extent(columnOf(x, j))]));
  return { ...frameOf(start), ranges, target: { ...start.target, bounds }, repairs };
}

/** Weights with a mean of 1, or none if they are all equal. */
function relative(weights?: Float64Array): Float64Array | undefined {
  if (!weights) return undefined;
  const { mean, deviation } = moments(weights);
  return deviation > 0 ? weights.map((weight) => weight / mean) : undefined;
}

function inputNamesOf({ columns, inputTransforms }: Frame): string[] {
  return inputTransforms.reduce(
    (names, transform) => {
      if (transform.kind === "encode") return transform.features.map(({ column }) => names[column]);
      if (transform.kind !== "project") return names;
      return Array.from({ length: transform.rows }, (_, i) => `direction ${i}`);
    },
    columns.map(({ name }) => name),
  );
}

/** Each category's indicators sum to 1, which takes one from the rank of the inputs. */
function countTiedDirections({ inputTransforms }: Frame): number {
  const [first] = inputTransforms;
  if (first?.kind !== "encode" || inputTransforms.some(({ kind }) => kind === "project")) return 0;
  const indicators = first.features.filter(({ kind }) => kind === "indicator");
  return new Set(indicators.map(({ column }) => column)).size;
}

/** `absoluteWeights` keeps the weights as given, so that a weight of 2 acts as a repeated row. */
export function poseProblem(
  workspace: Workspace,
  examples: Examples,
  frame: Frame,
  { seed = 1, absoluteWeights = false } = {},
): Problem {
  const { columns, inputTransforms, target } = frame;
  const y = outputsFor(examples, target);
  const lastStep = inputTransforms.at(-1);
  const unscaled = {
    offsets: new Float64Array(y.columns),
    spreads: new Float64Array(y.columns).fill(1),
  };
  return {
    x: applyTransforms(inputTransforms, examples.x),
    y,
    weights: absoluteWeights ? examples.weights : relative(examples.weights),
    ...examples.holdOut,
    places: examples.holdOut?.places && applyTransforms(inputTransforms, examples.holdOut.places),
    task: target.classes ? "classification" : "regression",
    workspace,
    random: createRandom(seed),
    sourceRows: examples.sourceRows,
    inputNames: inputNamesOf(frame),
    tiedDirections: countTiedDirections(frame),
    inputSpreads: lastStep?.kind === "scale" ? lastStep.spreads : undefined,
    targetScale: target.transforms[0] ?? unscaled,
    transformRows: (rows) => applyTransforms(inputTransforms, readQuery(columns, rows)),
  };
}

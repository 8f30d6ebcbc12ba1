// From checked examples to the problem that a trainer fits, keeping what the model must remember.
import { RbfError } from "../base/errors.js";
import { columnOf, mapColumns, type Matrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import type { Repair } from "../base/repair.js";
import { extent, moments } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Examples } from "../data/examples.js";
import { requireMemory } from "../engine/limits.js";
import type { Workspace } from "../engine/workspace.js";
import type { ModelDefinition, Report } from "../model/definition.js";
import { applyTransforms, type InputTransform } from "../model/transforms.js";
import type { ParsedCommonOptions } from "../plugins/common-options.js";
import type { Problem } from "../plugins/trainer.js";
import { readQuery } from "../table/query.js";
import { findAmounts } from "./amounts.js";
import { chooseFeatures } from "./encoding.js";
import { roundWarp } from "./hidden-rows.js";
import { findLogAxes } from "./log-axes.js";
import { findOutliers } from "./outliers.js";
import { scaleAroundOutliers } from "./scaling.js";
import { isVectorField, keepNonNegative, learnTarget, outputsFor } from "./target.js";

/** A model without its predictor: how rows reach a network, and how its outputs come back. */
export interface Frame extends Omit<ModelDefinition, "predictor" | "report"> {
  readonly scale: Report["scale"];
  readonly repairs: readonly Repair[];
  readonly isVectorField?: boolean;
}

export interface FrameSettings extends ParsedCommonOptions {
  readonly scale: NonNullable<ParsedCommonOptions["scale"]>;
  /** Whether the network can add a constant, so that its targets may be centered. */
  readonly hasBias: boolean;
  readonly drawsInOutliers?: boolean;
  /** Whether the fit is linear in the targets. */
  readonly isLinear?: boolean;
  /** A linear fit with the user's own settings, whose result must be that of its equations. */
  readonly isAsGiven?: boolean;
}

// How many different values show a target to be an amount. A linear fit may well be one axis of a
// warp, in which a few handles move one way and the rest stay at 0.
const [LEAST_AMOUNTS, LEAST_LINEAR_AMOUNTS] = [4, 16];

export function* learnFrame(
  workspace: Workspace,
  examples: Examples,
  settings: FrameSettings,
): Steps<Frame> {
  const { columns, x, targets, weights } = examples;
  const { isLinear } = settings;
  const ranges = mapColumns(x, extent);
  const given = learnTarget(examples, settings);
  const isVector = !settings.periodic && !settings.sphere && isVectorField(examples, given);
  // A warp must move all of space as it is, whatever part of it the handles take up.
  const isSpace = isVector && isLinear;
  const { features, repairs } = chooseFeatures(examples, ranges, settings, isSpace);
  const bytes = 8 * x.rows * features.length;
  requireMemory(bytes, "Encoding the inputs", "Use fewer rows or categories.");
  const plain =
    features.length === columns.length && features.every(({ kind }) => kind === "number");
  const encoding: InputTransform[] = plain ? [] : [{ kind: "encode", features }];

  const encoded = applyTransforms(encoding, x);
  const reshapes = settings.drawsInOutliers && !isSpace;
  const logs =
    reshapes && settings.scale === "auto"
      ? findLogAxes(encoded, features, { columns, ranges })
      : { transforms: [], repairs: [] };
  if (settings.hideRows) logs.transforms = logs.transforms.map((warp) => roundWarp(warp));
  const samples = {
    x: applyTransforms(logs.transforms, encoded),
    y: outputsFor(targets, given),
    weights: relative(weights),
    groups: examples.holdOut?.groups,
  };
  const choice = logs.transforms.length > 0 ? "standard" : settings.scale;
  const { seed, hideRows } = settings;
  const context = { workspace, random: createRandom(seed), choice, isLinear, isSpace, hideRows };
  const outliers = reshapes ? findOutliers(samples, features, columns) : [];
  const { scale, transforms } = yield* scaleAroundOutliers(context, samples, features, outliers);

  const seeksAmounts = !settings.bounds && !settings.isAsGiven && !isVector;
  const amounts =
    seeksAmounts && !Array.isArray(targets)
      ? findAmounts(
          { x: samples.x, y: targets, transforms },
          given.names,
          isLinear ? LEAST_LINEAR_AMOUNTS : LEAST_AMOUNTS,
        )
      : [];
  const floored = keepNonNegative(given, amounts);
  return {
    columns,
    ranges,
    inputTransforms: [...encoding, ...logs.transforms, ...transforms],
    target: floored.target,
    scale,
    isVectorField: isVector,
    repairs: [
      ...examples.repairs,
      ...repairs,
      ...logs.repairs,
      ...outliers.map(({ repair }) => repair),
      ...floored.repairs,
    ],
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
  { x, targets, repairs }: Examples,
  options: ParsedCommonOptions,
): Frame {
  const { task, periodic, sphere, bounds = start.target.bounds } = options;
  const [first] = start.inputTransforms;
  const kinds = first?.kind === "encode" ? first.features.map(({ kind }) => kind) : [];
  const clashes = {
    task: task && (task === "classification") !== Boolean(start.target.classes),
    periodic:
      Object.keys(periodic ?? {}).length > 0 && !kinds.includes("cos") && !start.target.angles,
    sphere: sphere && !kinds.includes("sphere"),
    bounds: bounds && (start.target.classes ?? start.target.angles),
  };
  const [option] = Object.entries(clashes).find(([, clash]) => clash) ?? [];
  if (option) {
    const message = `Option "${option}" does not suit the model given as "from". Leave out one of the two.`;
    throw new RbfError("bad-option", message, { option });
  }
  const ranges = start.ranges.map((range, j) => extent([...range, ...extent(columnOf(x, j))]));
  const amounts = start.target.nonNegative?.map(
    (was, o) => was && !bounds && extent(columnOf(targets as Matrix, o))[0] >= 0,
  );
  const floored = keepNonNegative({ ...start.target, bounds }, amounts);
  return {
    ...frameOf(start),
    ranges,
    target: floored.target,
    repairs: [...repairs, ...floored.repairs],
  };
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
  const y = outputsFor(examples.targets, target);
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
    isVectorField: frame.isVectorField,
    tiedDirections: countTiedDirections(frame),
    inputSpreads: lastStep?.kind === "scale" ? lastStep.spreads : undefined,
    targetScale: target.transforms[0] ?? unscaled,
    transformRows: (rows) => applyTransforms(inputTransforms, readQuery(columns, rows)),
  };
}

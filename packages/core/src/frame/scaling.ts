// Chooses how the features and the targets are scaled.
import { range } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { pickSamples, subsample, type Samples } from "../base/samples.js";
import { columnMoments, extent } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import type { Report } from "../model/definition.js";
import type { Feature } from "../model/features.js";
import { applyTransforms, type InputTransform, type ScaleTransform } from "../model/transforms.js";
import type { CommonOptions } from "../plugins/common-options.js";
import { roundWarp } from "./hidden-rows.js";
import type { Outliers } from "./outliers.js";
import { PROBE_ROWS, probeError } from "./scaling-probe.js";

// Maps and meshes have at most three inputs, and their spreads differ less than unrelated units' do.
const MOST_SPATIAL_INPUTS = 3;
const MOST_SPATIAL_RATIO = 100;
// The likelier scaling gives way to the other as that one's error falls between these shares of its
// own. A step from one to the other would make a fit jump with a slight change of its targets.
const [DOUBTFUL, DECISIVE] = [0.85, 0.7];
// A linear fit keeps the shape of inputs whose spreads differ less than this, whatever the targets.
const MOST_ASPECT_RATIO = 10;
// Beside the widest axis of a space, one with this share of its spread is flat.
const FLAT = 1e-9;
// Spreads this alike make the two scalings all but the same.
const SAME_SPREAD = 1.25;

type Context = {
  workspace: Workspace;
  random: Random;
  choice: NonNullable<CommonOptions["scale"]>;
  isLinear?: boolean;
  /** The features are the axes of one space, which a linear fit moves. */
  isSpace?: boolean;
  hideRows?: boolean;
};

/** Targets get a spread of 1. Without a bias they cannot be centered, so they are only divided. */
export function scaleTargets({ y, weights }: Omit<Samples, "x">, hasBias: boolean): ScaleTransform {
  const { means, deviations } = columnMoments(y, weights);
  const spreads = deviations.map(
    (deviation, o) => Math.hypot(deviation, hasBias ? 0 : means[o]) || 1,
  );
  return { kind: "scale", offsets: hasBias ? means : means.fill(0), spreads };
}

function* scaleInputs(
  { workspace, random, choice, isLinear, isSpace }: Context,
  samples: Samples,
  features: readonly Feature[],
): Steps<{ scale: Report["scale"]; transform: ScaleTransform }> {
  const { means: offsets, deviations } = columnMoments(samples.x, samples.weights);
  const scaling = (scale: Report["scale"], spreads: Float64Array) => ({
    scale,
    transform: { kind: "scale", offsets, spreads } as const,
  });
  if (choice === "none") return scaling("none", deviations.fill(1));

  // A circle or a sphere is scaled whole, and indicators not at all: a rare level is no more distant.
  const widest = extent(deviations)[1];
  const spreads = Float64Array.from(features, ({ kind, column }, j) => {
    if (isSpace && deviations[j] <= FLAT * widest) return widest || 1;
    if (kind === "indicator") return 1;
    if (kind === "number") return deviations[j] || 1;
    return Math.hypot(...deviations.filter((_, other) => features[other].column === column)) || 1;
  });
  const standard = scaling("standard", spreads);
  const areNumbers = features.every(({ kind }) => kind === "number");
  if (choice === "standard" || features.length < 2 || !areNumbers) return standard;

  const [least, most] = extent(spreads);
  const common = scaling("common", spreads.slice().fill(most));
  const spatial = features.length <= MOST_SPATIAL_INPUTS && most < MOST_SPATIAL_RATIO * least;
  const [likelier, other] = spatial ? [common, standard] : [standard, common];
  if (isSpace || most < (isLinear ? MOST_ASPECT_RATIO : SAME_SPREAD) * least) return likelier;

  const probed = subsample(samples, PROBE_ROWS, random);
  const errors = [];
  for (const { transform } of [likelier, other]) {
    const x = applyTransforms([transform], probed.x);
    errors.push(yield* probeError(workspace, { ...probed, x }));
  }
  // The margin keeps rounding error from deciding between two exact fits.
  const ratio = (errors[1] + 1e-8) / errors[0];
  if (!(ratio < DOUBTFUL)) return likelier;
  if (ratio <= DECISIVE) return other;
  // In hundredths, so that rounding error does not reach the scale.
  const share = Math.round((100 * (DOUBTFUL - ratio)) / (DOUBTFUL - DECISIVE)) / 100;
  const between = likelier.transform.spreads.map(
    (spread, j) => spread * (other.transform.spreads[j] / spread) ** share,
  );
  return scaling((share > 0.5 ? other : likelier).scale, between);
}

/** Scales by the rows that are not outliers, and compresses those with an asinh warp. */
export function* scaleAroundOutliers(
  context: Context,
  samples: Samples,
  features: readonly Feature[],
  outliers: readonly Outliers[],
): Steps<{ scale: Report["scale"]; transforms: InputTransform[] }> {
  const far = new Set(outliers.flatMap(({ rows }) => [...rows]));
  const isNear = (row: number) => !far.has(row);
  const near = far.size > 0 ? pickSamples(samples, range(samples.x.rows).filter(isNear)) : samples;
  const { scale, transform } = yield* scaleInputs(context, near, features);
  if (far.size === 0) return { scale, transforms: [transform] };

  const spans = new Float64Array(features.length);
  for (const { feature, span } of outliers) spans[feature] = span;
  const precise = { kind: "warp", offsets: transform.offsets, spreads: spans } as const;
  const warp = context.hideRows ? roundWarp(precise) : precise;
  const offsets = columnMoments(applyTransforms([warp], samples.x), samples.weights).means;
  const spreads = transform.spreads.map((spread, j) => spread / (warp.spreads[j] || 1));
  return { scale, transforms: [warp, { kind: "scale", offsets, spreads }] };
}

// Chooses how the features and the targets are scaled.
import { columnOf, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { extent, moments } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { PILOT_ROWS, pilotError } from "../fitting/pilot.js";
import { subsample, type Samples } from "../fitting/samples.js";
import type { Report } from "../model/definition.js";
import type { Feature } from "../model/features.js";
import { applyTransforms, type ScaleTransform } from "../model/transforms.js";
import type { CommonOptions } from "./common-options.js";

// Maps and meshes have at most three inputs, and their spreads differ less than unrelated units' do.
const MOST_SPATIAL_INPUTS = 3;
const MOST_SPATIAL_RATIO = 100;
// The likelier scaling gives way only to one with at most this share of its error.
const DECISIVE = 0.8;
// Spreads this alike make the two scalings all but the same.
const SAME_SPREAD = 1.25;

function columnMoments(matrix: Matrix, weights?: Float64Array) {
  const all = Array.from({ length: matrix.columns }, (_, j) =>
    moments(columnOf(matrix, j), weights),
  );
  return {
    means: Float64Array.from(all, ({ mean }) => mean),
    deviations: Float64Array.from(all, ({ deviation }) => deviation),
  };
}

/** Targets get a spread of 1. Without a bias they cannot be centered, so they are only divided. */
export function scaleTargets({ y, weights }: Omit<Samples, "x">, hasBias: boolean): ScaleTransform {
  const { means, deviations } = columnMoments(y, weights);
  const spreads = deviations.map(
    (deviation, o) => Math.hypot(deviation, hasBias ? 0 : means[o]) || 1,
  );
  return { kind: "scale", offsets: hasBias ? means : means.fill(0), spreads };
}

export function* scaleInputs(
  { workspace, random }: { workspace: Workspace; random: Random },
  samples: Samples,
  features: readonly Feature[],
  choice: NonNullable<CommonOptions["scale"]>,
): Steps<{ scale: Report["scale"]; transform: ScaleTransform }> {
  const { means: offsets, deviations } = columnMoments(samples.x, samples.weights);
  const scaling = (scale: Report["scale"], spreads: Float64Array) => ({
    scale,
    transform: { kind: "scale", offsets, spreads } as const,
  });
  if (choice === "none") return scaling("none", deviations.fill(1));

  // A circle or a sphere is scaled whole, and indicators not at all: a rare level is no more distant.
  const spreads = Float64Array.from(features, ({ kind, column }, j) => {
    if (kind === "indicator") return 1;
    if (kind === "number") return deviations[j] || 1;
    return Math.hypot(...deviations.filter((_, other) => features[other].column === column)) || 1;
  });
  const standard = scaling("standard", spreads);
  if (
    choice === "standard" ||
    features.length < 2 ||
    features.some(({ kind }) => kind !== "number")
  )
    return standard;

  const [least, most] = extent(spreads);
  const common = scaling(
    "common",
    spreads.map(() => most),
  );
  const spatial = features.length <= MOST_SPATIAL_INPUTS && most < MOST_SPATIAL_RATIO * least;
  const [likelier, other] = spatial ? [common, standard] : [standard, common];
  if (most < SAME_SPREAD * least) return likelier;

  const pilot = subsample(samples, PILOT_ROWS, random);
  const errors = [];
  for (const { transform } of [likelier, other]) {
    errors.push(
      yield* pilotError(workspace, { ...pilot, x: applyTransforms([transform], pilot.x) }),
    );
  }
  // The margin keeps rounding error from deciding between two exact fits.
  return errors[1] + 1e-8 < DECISIVE * errors[0] ? other : likelier;
}

// Handles that lie in a plane or on a line say nothing of how the rest of a mesh moves. One more
// handle in each missing direction carries their own rotation there. A linear tail has just the
// freedom to meet it, so the fit among the real handles is what it would have been.
import type { Problem } from "@rbf/core";
import {
  complete,
  createMatrix,
  LeastSquares,
  range,
  rmsRadius,
  rowOf,
  type Samples,
} from "@rbf/core/fitting";
import { clamp, rowSpace, tailMatrix, toRows } from "@rbf/core/internal";

/** Always of three numbers: a plane is the space of a flat mesh. */
type Vector = readonly number[];

// Handles this thin, beside their extent, are flat.
const THIN = 1e-3;
// In radii of the handles. From so far, an added handle sets the tail's slope and little else.
const REACH = 8;
// Targets that stretch the handles up to the first factor are positions. Past the second they are
// displacements, or something else, which does not change off the plane.
const [POSITIONS, OTHER] = [2, 4];

const AXES = [0, 1, 2];
const inSpace = (values: ArrayLike<number>): Vector => AXES.map((k) => values[k] ?? 0);
const times = (a: Vector, factor: number) => a.map((value) => value * factor);
const plus = (a: Vector, b: Vector) => a.map((value, k) => value + b[k]);
const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const lengthOf = (a: Vector) => Math.hypot(...a);
const unit = (a: Vector) => times(a, 1 / (lengthOf(a) || 1));
const offAxis = (a: Vector, axis: Vector) => plus(a, times(axis, -dot(a, axis)));
const cross = (a: Vector, b: Vector) =>
  AXES.map((k) => a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3]);

/** The axis of the least rotation that takes one unit vector to another. */
function rotationAxis(from: Vector, to: Vector, dimensions: number): Vector {
  if (dimensions === 2) return [0, 0, 1];
  const axis = cross(from, to);
  if (lengthOf(axis) > 1e-8) return unit(axis);
  return unit(cross(from, Math.abs(from[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]));
}

/** The plane through the targets, in the user's units: its value at the center, and its slope along each axis. */
function fitPlane({ workspace, x, y, targetScale }: Problem, points: Vector[], axes: Vector[]) {
  const along = Float64Array.from(points.flatMap((point) => axes.map((axis) => dot(point, axis))));
  const coordinates = createMatrix(x.rows, axes.length, along);
  const radius = rmsRadius(coordinates);
  const [center, ...slopes] = workspace.scoped(() => {
    const plane = new LeastSquares(workspace, axes.length + 1, y.columns);
    const data = along.map((value) => value / radius);
    complete(plane.add(tailMatrix({ ...coordinates, data }, 1), y));
    return toRows(complete(plane.solve()).solution);
  });
  const images = slopes.map((slope) =>
    inSpace(slope.map((value, o) => (value * targetScale.spreads[o]) / radius)),
  );
  return { center, images, radius };
}

/** The samples of a vector field, and after them a handle for each direction that they do not span. */
export function withHandlesOffPlane(problem: Problem, samples: Samples): Samples {
  const { workspace, x, inputSpreads, targetScale } = problem;
  const pivots = workspace.scoped(() => rowSpace(workspace, x, THIN).pivots);
  if (pivots.length === x.columns) return samples;

  const points = Array.from(range(x.rows), (row) =>
    inSpace(rowOf(x, row).map((value, k) => value * inputSpreads![k])),
  );
  const first = unit(points[pivots[0]]);
  const axes = pivots.length > 1 ? [first, unit(offAxis(points[pivots[1]], first))] : [first];
  const { center, images, radius } = fitPlane(problem, points, axes);

  // Two axes, and where the targets' rotation takes them, fix the third.
  const firstImage = unit(images[0]);
  const second = axes[1] ?? rotationAxis(first, firstImage, x.columns);
  const secondImage = images[1]
    ? offAxis(images[1], firstImage)
    : times(second, lengthOf(images[0]));
  const stretches = [images[0], secondImage].map(lengthOf);
  const distortion = Math.max(...stretches.map((stretch) => Math.max(stretch, 1 / stretch)));
  const share = clamp((OTHER - distortion) / (OTHER - POSITIONS), 0, 1);
  const gain = share * Math.sqrt(stretches[0] * stretches[1]);
  const missing = [
    [cross(first, second), cross(firstImage, unit(secondImage))],
    [second, unit(secondImage)],
  ].slice(0, x.columns - pivots.length);

  const distance = REACH * radius;
  const added = {
    x: missing.flatMap(([axis]) =>
      [...inputSpreads!].map((spread, k) => (distance * axis[k]) / spread),
    ),
    y: missing.flatMap(([, image]) =>
      center.map((value, o) => value + (distance * gain * image[o]) / targetScale.spreads[o]),
    ),
  };
  const [inputs, targets] = (["x", "y"] as const).map((side) =>
    createMatrix(
      samples.x.rows + missing.length,
      x.columns,
      Float64Array.from([...samples[side].data, ...added[side]]),
    ),
  );
  const { weights, groups } = samples;
  return {
    x: inputs,
    y: targets,
    weights: weights && Float64Array.from([...weights, ...missing.map(() => weights[0])]),
    groups: groups && Int32Array.from([...groups, ...missing.map(() => -1)]),
  };
}

// Fewer units than rows, by Nyström's method (Williams and Seeger, 2001). With the centers' kernel
// matrix U'U, a row with activations h has the features inv(U') h. Ridge regression on those
// minimizes the same penalized error as a unit on every row would, within the span of the centers.
import {
  addToDiagonal,
  copyMatrix,
  meanSquare,
  range,
  sliceRows,
  subtract,
  transpose,
  type Matrix,
} from "../../base/matrix.js";
import type { Random } from "../../base/random.js";
import { pickSamples, sliceSamples, totalWeight, type Samples } from "../../base/samples.js";
import { partOf, transposed, type Block } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { activationMatrix, type Layer } from "../../kernels/activations.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import { choleskyWithJitter, solveCholesky } from "../../linalg/cholesky.js";
import { mirrorUpper, multiply } from "../../linalg/multiply.js";
import { pivotSpread, solveTransposed, solveUpper } from "../../linalg/triangular.js";
import { evaluateNetwork } from "../../network/evaluate.js";
import { createNetwork } from "../../network/network.js";
import { searchDownhill } from "../../optimize/scalar-search.js";
import { drawTested, gatherGroups, thinGroups } from "../../rows/folds.js";
import type { HeldOutputs } from "../../rows/repeats.js";
import { kmeansCenters } from "../../spatial/kmeans.js";
import { poolCenters } from "../../spatial/pooled-centers.js";
import { directOperator } from "../kernel/operator.js";
import { weightedEquations } from "./design.js";
import { refineByFalkon } from "./falkon.js";
import { Leverages } from "./leverage.js";
import { NormalEquations } from "./normal-equations.js";

export interface NystromSettings {
  readonly kernel: BoundKernel;
  readonly mostUnits: number;
  readonly smoothing: number;
  /** Whether the smoothing must stay as it is. Otherwise it may be raised. */
  readonly keepsSmoothing: boolean;
  /** How many rows get held-out outputs: the first, or with groups whole ones of at least so many. */
  readonly checkedRows: number;
  /** Rows of which each center must be the mean of several, if any. */
  readonly pooledRows?: Matrix;
  /** The most passes over all the rows, for a network of so many units. */
  readonly mostSteps: (units: number) => number;
}

// Past this many rows a unit, the normal equations of those rows only precondition the rest.
const ROWS_PER_UNIT = 64;
const KMEANS_ROUNDS = 2;
// Keeps the features of centers that all but coincide from being mere rounding error.
const LEAST_JITTER = 1e-12;
// The share of the smoothing that rounding error in the normal equations may reach.
const ROUNDING_SHARE = 0.01;
const LEAST_UNITS = 8;
// Units are dropped while that moves the fit by less than this share of its own uncertainty.
const NEGLIGIBLE = 0.03;
// Passes over all the rows stop once the squared error can fall by less than this share.
const TOLERANCE = 1e-5;
// A group's errors go together, so it takes this many to know their size within a fifth or so. Groups
// are thinned until that many have so many rows in all.
const [LEAST_TESTED_GROUPS, TESTED_GROUPS_ROWS] = [50, 4000];

/** The rows that are fitted for the test, of which the first so many are `tested`, and the `rest`. */
function drawTest(sample: Samples, checkedRows: number, random: Random) {
  const all = range(sample.x.rows);
  if (!sample.groups) return { fitted: all, tested: Math.min(checkedRows, all.length) };
  const size = TESTED_GROUPS_ROWS / Math.min(new Set(sample.groups).size, LEAST_TESTED_GROUPS);
  const thinned = thinGroups(sample, size, random) ?? all;
  const part = pickSamples(sample, thinned);
  const { order, tested } = drawTested(part, checkedRows, random, LEAST_TESTED_GROUPS);
  const isFitted = new Set(thinned);
  const rest = thinned === all ? undefined : all.filter((row) => !isFitted.has(row));
  return { fitted: order.map((row) => thinned[row]), tested, rest };
}

/** The features' normal equations, in the workspace. `basis` is U. */
function* featureEquations(
  workspace: Workspace,
  samples: Samples,
  layer: Layer,
  basis: Block,
  smoothing: number,
) {
  // Summing activations and changing to features once is half the work, but magnifies rounding.
  const rounding =
    Number.EPSILON * totalWeight(samples) * basis.rows * pivotSpread(workspace, basis);
  const changesOnce = rounding < ROUNDING_SHARE * smoothing;
  const toFeatures = (block: Block) =>
    solveTransposed(workspace, basis, partOf(block, 0, 0, basis.rows));
  const equations = new NormalEquations(workspace, basis.rows, samples.y.columns);
  const equationsOf = (batch: Samples) => {
    const rows = weightedEquations(workspace, batch, layer, -1);
    if (changesOnce) return rows;
    const columns = workspace.copyBlock(transposed(workspace.block(rows)));
    toFeatures(workspace.block(columns));
    return columns;
  };
  yield* equations.add(samples, equationsOf, !changesOnce);
  const { products } = equations;
  if (changesOnce) mirrorUpper(products);
  for (let side = 0; changesOnce && side < 2; side++) {
    toFeatures(workspace.block(products));
    workspace.scoped(() => transpose(workspace.copy(products), products));
    yield;
  }
  return equations;
}

/**
 * The held-out results of the first 8, 16, … units. A Cholesky factor's leading corner is
 * that of the matrix's, so they are running sums.
 */
function nestedFits(
  workspace: Workspace,
  checked: Samples,
  upper: Block,
  features: Matrix,
  along: Matrix,
) {
  const { y, weights } = checked;
  const directions = workspace.copy(features);
  for (const matrix of [directions, along])
    solveTransposed(workspace, upper, workspace.block(matrix));
  const groupSizes = checked.groups && gatherGroups(checked.groups).sizes;
  const outputs = workspace.matrix(y.rows, y.columns);
  const leverages = new Leverages(workspace, checked, groupSizes);
  const sizes = [upper.rows];
  while (sizes[0] >= 2 * LEAST_UNITS) sizes.unshift(Math.ceil(sizes[0] / 2));
  return sizes.map((units, k) => {
    const [added, gains] = [directions, along].map((matrix) =>
      sliceRows(matrix, sizes[k - 1] ?? 0, units),
    );
    multiply(workspace, added, gains, { transposeA: true, addTo: outputs });
    const residuals = subtract(y, outputs);
    const errors = leverages.add(added).heldOutErrors(residuals);
    const beside = groupSizes && leverages.besideErrors(residuals);
    const loss = meanSquare(errors, weights);
    return {
      units,
      outputs: copyMatrix(outputs),
      heldOut: { outputs: subtract(y, errors), besideOutputs: beside && subtract(y, beside) },
      leverage: leverages.mean,
      loss: Number.isNaN(loss) ? Infinity : loss,
      besideLoss: beside ? meanSquare(beside, weights) : loss,
    };
  });
}

/**
 * For a positive definite kernel of width 1, no tail, and rows in random order. It keeps only the
 * units that matter. `heldOut` covers the listed `rows`, and `halvedLoss` is their error with half of
 * the most units.
 */
export function* solveNystrom(
  { workspace, random }: { workspace: Workspace; random: Random },
  samples: Samples,
  { kernel, mostUnits, checkedRows, pooledRows, ...settings }: NystromSettings,
) {
  const sample = sliceSamples(samples, 0, ROWS_PER_UNIT * mostUnits);
  const start = sliceRows(sample.x, Math.max(sample.x.rows - mostUnits, 0), Infinity);
  const rounds = KMEANS_ROUNDS;
  let centers = yield* kmeansCenters(workspace, sample, start.rows, random, { start, rounds });
  if (pooledRows) centers = yield* poolCenters(workspace, pooledRows, centers);
  const all = { kernel, centers, widths: 1 };

  const mark = workspace.mark();
  const operator = directOperator(workspace, all);
  const { upper: basis } = yield* choleskyWithJitter(
    workspace,
    () => operator.block(),
    LEAST_JITTER,
  );
  const equationsOf = (listed: Int32Array) =>
    featureEquations(workspace, pickSamples(sample, listed), all, basis, settings.smoothing);
  const { fitted, tested, rest } = drawTest(sample, checkedRows, random);
  const equations = yield* equationsOf(fitted);
  const rows = fitted.subarray(0, tested);
  const checked = pickSamples(sample, rows);
  const features = activationMatrix(workspace, centers, { ...all, centers: checked.x });
  solveTransposed(workspace, basis, workspace.block(features));
  const factor = (ridge: number) =>
    choleskyWithJitter(workspace, () => addToDiagonal(equations.gram(), ridge));
  function* attempt(power: number) {
    const before = workspace.mark();
    const smoothing = settings.smoothing * 10 ** power;
    const { upper } = yield* factor(smoothing);
    const fits = nestedFits(workspace, checked, upper, features, equations.rightSide());
    workspace.release(before);
    return { smoothing, fits, loss: fits.at(-1)!.loss };
  }
  // What the units cannot follow acts as more noise, so only more smoothing is tried.
  const walk = {
    start: 0,
    low: 0,
    high: settings.keepsSmoothing ? 0 : 12,
    strides: [1],
    gain: 0.005,
  };
  const { smoothing, fits } = yield* searchDownhill(attempt, walk);

  if (rest) equations.merge((yield* equationsOf(rest)).save());

  const whole = fits.at(-1)!;
  const share = sample.x.rows / samples.x.rows;
  const uncertainty = (whole.leverage * whole.besideLoss * fitted.length) / samples.x.rows;
  const negligible = NEGLIGIBLE * uncertainty;
  const { units, heldOut } =
    fits.find(({ outputs }) => meanSquare(subtract(outputs, whole.outputs)) <= negligible) ?? whole;
  const corner = (block: Block) => partOf(block, 0, 0, units, units);
  const layer = { ...all, centers: sliceRows(centers, 0, units) };
  const { upper, jitter } = yield* factor(share * smoothing);
  const weights = solveCholesky(
    workspace,
    corner(upper),
    sliceRows(equations.rightSide(), 0, units),
  );
  // Single rows can stay out of the passes, and so test the finished fit. Whole groups would be missed.
  const unseen = share < 1 && !samples.groups ? tested : 0;
  if (share < 1) {
    const tolerance = (TOLERANCE * whole.besideLoss * samples.y.data.length) / share;
    const falkon = {
      layer,
      smoothing,
      basis: corner(basis),
      upper: corner(upper),
      tolerance,
      mostSteps: settings.mostSteps(units),
    };
    yield* refineByFalkon(workspace, sliceSamples(samples, unseen, Infinity), falkon, weights);
  }
  solveUpper(workspace, corner(basis), workspace.block(weights));
  const network = createNetwork({ ...layer, weights });
  workspace.release(mark);
  return {
    network,
    // Jitter is a share of each diagonal entry, the first of which is the greatest or nearly so.
    smoothing: smoothing + jitter * equations.products.data[0],
    rows,
    heldOut: (unseen > 0
      ? { outputs: evaluateNetwork(workspace, network, checked.x) }
      : heldOut) as HeldOutputs,
    halvedLoss: (fits.at(-2) ?? whole).loss,
  };
}

// Fewer units than rows: ridge regression on Nyström's features, which minimizes the same
// penalized error as a unit on every row would, within the span of the centers.
import {
  copyMatrix,
  createNetwork,
  searchDownhill,
  evaluateNetwork,
  kmeansCenters,
  meanSquare,
  mirrorUpper,
  pivotSpread,
  transpose,
  multiply,
  partOf,
  rowOf,
  sliceRows,
  solveCholesky,
  solveTransposed,
  solveUpper,
  subtract,
  sum,
  type Block,
  type Matrix,
  type Steps,
} from "@rbf/core/fitting";
import { CHECKED_ROWS, rowsBetween, shifted, type Candidate, type System } from "./candidate.js";
import { extendToAllRows } from "./extend.js";
import { factorSteadily, nystrom, type Nystrom } from "./nystrom.js";

/** Past this many rows a unit, the normal equations of those rows only precondition the rest. */
const ROWS_PER_UNIT = 64;
const KMEANS_ROUNDS = 2;
const OPERATIONS_BETWEEN_YIELDS = 1e9;
const ROUNDING_SHARE = 0.01;
const LEAST_UNITS = 8;
// Units are dropped while that moves the fit by less than this share of its own uncertainty.
const NEGLIGIBLE = 0.03;

function* normalEquations(system: System, basis: Nystrom) {
  const { workspace, x, y } = system;
  const units = basis.upper.rows;
  const [gram, rightSide] = [workspace.matrix(units, units), workspace.matrix(units, y.columns)];
  // Summing activations and changing to features once is half the work, but magnifies rounding.
  const rounding =
    Number.EPSILON *
    (system.weights ? sum(system.weights) : x.rows) *
    units *
    pivotSpread(workspace, basis.upper);
  const changesOnce = rounding < ROUNDING_SHARE * system.smoothing;
  const stride = Math.min(Math.max(Math.floor(OPERATIONS_BETWEEN_YIELDS / units ** 2), 256), 2048);
  for (let start = 0; start < x.rows; start += stride) {
    workspace.scoped(() => {
      const batch = rowsBetween(system, start, start + stride);
      const [features, targets] = [
        changesOnce ? basis.activations(batch.x) : basis.features(batch.x),
        workspace.copy(batch.y),
      ];
      batch.weights?.forEach((weight, i) => {
        if (weight === 1) return;
        const root = Math.sqrt(weight);
        for (let at = i; at < features.data.length; at += features.columns)
          features.data[at] *= root;
        for (let o = 0; o < y.columns; o++) targets.data[i * y.columns + o] *= root;
      });
      multiply(workspace, features, features, { transposeB: true, upperOnly: true, addTo: gram });
      multiply(workspace, features, targets, { addTo: rightSide });
    });
    yield;
  }
  if (changesOnce) {
    mirrorUpper(gram);
    for (const matrix of [rightSide, gram])
      solveTransposed(workspace, basis.upper, workspace.block(matrix));
    yield;
    workspace.scoped(() => transpose(workspace.copy(gram), gram));
    solveTransposed(workspace, basis.upper, workspace.block(gram));
  }
  return { gram, rightSide };
}

/**
 * The leave-one-out results of the first 8, 16, … units. A Cholesky factor's leading corner is
 * that of the matrix's, so they are running sums.
 */
function nestedFits(checked: System, upper: Block, features: Matrix, rightSide: Matrix) {
  const { workspace, y, weights } = checked;
  const [directions, along] = [features, rightSide].map((matrix) => workspace.copy(matrix));
  for (const matrix of [directions, along])
    solveTransposed(workspace, upper, workspace.block(matrix));
  const [outputs, leverages] = [workspace.matrix(y.rows, y.columns), new Float64Array(y.rows)];
  const sizes = [upper.rows];
  while (sizes[0] >= 2 * LEAST_UNITS) sizes.unshift(Math.ceil(sizes[0] / 2));
  return sizes.map((units, k) => {
    const [added, addedAlong] = [directions, along].map((matrix) =>
      sliceRows(matrix, sizes[k - 1] ?? 0, units),
    );
    multiply(workspace, added, addedAlong, { transposeA: true, addTo: outputs });
    for (let j = 0; j < added.rows; j++) {
      const row = rowOf(added, j);
      for (let i = 0; i < y.rows; i++) leverages[i] += row[i] * row[i] * (weights ? weights[i] : 1);
    }
    const errors = subtract(y, outputs);
    errors.data.forEach(
      (error, at) => (errors.data[at] = error / (1 - leverages[Math.floor(at / y.columns)])),
    );
    const leverage = sum(leverages) / y.rows;
    return {
      units,
      outputs: copyMatrix(outputs),
      leftOut: subtract(y, errors),
      leverage,
      loss: meanSquare(errors, weights),
    };
  });
}

/** `halvedLoss` is the leave-one-out error with half of the units. */
export function* solveReduced(
  given: System,
  bias: Float64Array,
  mostUnits: number,
): Steps<Candidate & { halvedLoss: number }> {
  const { workspace, random, kernel } = given;
  const system = { ...given, y: shifted(given.y, bias, -1) };
  const sample = rowsBetween(system, 0, ROWS_PER_UNIT * mostUnits);
  const start = sliceRows(sample.x, Math.max(sample.x.rows - mostUnits, 0), Infinity);
  const allCenters = yield* kmeansCenters(workspace, sample, start.rows, random, {
    start,
    rounds: KMEANS_ROUNDS,
  });

  const mark = workspace.mark();
  const basis = yield* nystrom(workspace, kernel, allCenters);
  const { gram, rightSide } = yield* normalEquations(sample, basis);
  const checked = rowsBetween(system, 0, CHECKED_ROWS);
  const features = basis.features(checked.x);
  const factor = (ridge: number) =>
    factorSteadily(
      workspace,
      () => workspace.copy(gram),
      () => ridge,
    );
  function* attempt(power: number) {
    const before = workspace.mark();
    const smoothing = system.smoothing * 10 ** power;
    const upper = yield* factor(smoothing);
    const fits = nestedFits(checked, upper, features, rightSide);
    workspace.release(before);
    return { smoothing, fits, loss: fits.at(-1)!.loss };
  }
  // What the units cannot follow acts as more noise, so only more smoothing is tried.
  const walk = {
    start: 0,
    low: 0,
    high: system.keepsSmoothing ? 0 : 12,
    strides: [1],
    gain: 0.005,
  };
  const { smoothing, fits } = yield* searchDownhill(attempt, walk);

  const whole = fits.at(-1)!;
  const share = sample.x.rows / system.x.rows;
  const tolerance = NEGLIGIBLE * share * whole.leverage * whole.loss;
  const { units, leftOut } =
    fits.find(({ outputs }) => meanSquare(subtract(outputs, whole.outputs)) <= tolerance) ?? whole;
  const corner = (block: Block) => partOf(block, 0, 0, units, units);
  const [upper, centers] = [
    corner(yield* factor(share * smoothing)),
    sliceRows(allCenters, 0, units),
  ];
  const coefficients = solveCholesky(workspace, upper, sliceRows(rightSide, 0, units));
  const extension = { centers, basis: corner(basis.upper), upper, share, loss: whole.loss };
  if (share < 1)
    yield* extendToAllRows(
      { ...rowsBetween(system, CHECKED_ROWS, Infinity), smoothing },
      extension,
      coefficients,
    );
  solveUpper(workspace, extension.basis, workspace.block(coefficients));
  const predictor = createNetwork({
    kernel,
    centers,
    widths: 1,
    weights: coefficients,
    tail: bias,
  });
  workspace.release(mark);
  return {
    method: "reduced",
    predictor,
    smoothing,
    leftOut:
      share < 1 ? evaluateNetwork(workspace, predictor, checked.x) : shifted(leftOut, bias, 1),
    halvedLoss: (fits.at(-2) ?? whole).loss,
  };
}

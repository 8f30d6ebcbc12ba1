// What trainers are built from. A test holds this list, since plugins rely on it.

// A trainer and its options
export { defineTrainer } from "./plugins/trainer.js";
export {
  degreeOption,
  kernelOption,
  modelOption,
  rowsOption,
  smoothingOption,
  unitsOption,
  widthOption,
} from "./plugins/shared-options.js";
export { complete, type Steps } from "./base/steps.js";
export { requireMemory } from "./engine/limits.js";
export type { Workspace } from "./engine/workspace.js";

// Matrices and rows
export {
  columnOf,
  copyMatrix,
  createMatrix,
  meanSquare,
  pickRows,
  range,
  rmsRadius,
  rowOf,
  sliceRows,
  squaredDistance,
  subtract,
  transpose,
} from "./base/matrix.js";
export { extent, median, moments, sum } from "./base/statistics.js";
export {
  pickSamples,
  sliceSamples,
  subsample,
  totalWeight,
  type Points,
  type Samples,
} from "./base/samples.js";
export { dealFolds, heldOutGroups } from "./rows/folds.js";
export {
  groupRepeats,
  mergeRepeats,
  unmergeOutputs,
  type Groups,
  type Merged,
} from "./rows/repeats.js";

// Neighbors, centers and widths
export { KdTree } from "./spatial/kd-tree.js";
export { kmeansCenters, seedCenters } from "./spatial/kmeans.js";
export { visitNeighbors } from "./spatial/neighbors.js";
export { centerSpacing, overlapWidths } from "./spatial/widths.js";

// Kernels and networks
export { activationMatrix, distanceMatrix, type Layer } from "./kernels/activations.js";
export { bindKernel } from "./kernels/bind.js";
export { isLocal, kernelValue } from "./kernels/programs.js";
export { evaluateNetwork, layerOf } from "./network/evaluate.js";
export { centersOf, createNetwork, weightsOf } from "./network/network.js";
export { termCount } from "./network/polynomial.js";

// Solvers
export { FactoredSystem, type KernelSystem } from "./solve/kernel/factored-system.js";
export { solveKernelSystem, solveWithJitter } from "./solve/kernel/kernel-system.js";
export { NormalEquations } from "./solve/linear/normal-equations.js";
export { solveOutputWeights, type LayerFit } from "./solve/linear/output-weights.js";

// Linear algebra and optimizers
export { cholesky, choleskyWithJitter, solveCholesky } from "./linalg/cholesky.js";
export { LeastSquares } from "./linalg/least-squares.js";
export { dot, multiply } from "./linalg/multiply.js";
export { minimizeLbfgs } from "./optimize/lbfgs.js";
export { searchDownhill } from "./optimize/scalar-search.js";
export { searchSimplex } from "./optimize/simplex.js";
export { plateauTest } from "./optimize/stopping.js";

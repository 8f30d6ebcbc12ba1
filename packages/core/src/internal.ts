// What only the toolkit's own packages need. Any of it may change in any release.
export { counted, suggest } from "./base/errors.js";
export {
  addToDiagonal,
  diagonalOf,
  firstNonFinite,
  invertOrder,
  mapColumns,
  pickValues,
  toRows,
} from "./base/matrix.js";
export { drawInProportion } from "./base/random.js";
export { clamp, columnMoments, indexOfMax, quantile, softmax, wrap } from "./base/statistics.js";
export { rowsPerStep, silently } from "./base/steps.js";
export { checkData } from "./data/checked-data.js";
export { examplesOf, readExamples } from "./data/examples.js";
export { withHoldOut } from "./data/grouping.js";
export { type Block } from "./engine/block.js";
export { withWorkspace } from "./engine/lending.js";
export { learnExamples } from "./frame/learn-examples.js";
export { roundWarp } from "./frame/hidden-rows.js";
export { dropUnspanned, type Spanned } from "./frame/rank-reduction.js";
export { applyKernel } from "./kernels/activations.js";
export { FAINT_SUM, kernelSums } from "./kernels/sums.js";
export { BlockDiagonal } from "./linalg/block-diagonal.js";
export { invertCholesky, logDeterminant } from "./linalg/cholesky.js";
export { asColumn, columnSquares, mirrorUpper, scaleValues } from "./linalg/multiply.js";
export { rowSpace } from "./linalg/orthonormal.js";
export { invertTransposed, pivotSpread, solveTransposed, solveUpper } from "./linalg/triangular.js";
export { alignAngles, radiusOf } from "./model/angles.js";
export { eastThenNorth } from "./model/map-axes.js";
export { classIndexer } from "./model/metrics.js";
export { predictorOutputs, targetValues } from "./model/outputs.js";
export { applyTransforms, stretchAt, undoTransforms } from "./model/transforms.js";
export { usedInputs } from "./model/used-inputs.js";
export { FULL_COVER } from "./network/patches.js";
export { tailMatrix, tailTerms } from "./network/polynomial.js";
export { evaluatePredictor, unitsPerRow } from "./network/predictor.js";
export { descendLbfgs, descendScaledLbfgs, type Descent } from "./optimize/lbfgs.js";
export { searchGrid } from "./optimize/simplex.js";
export { parseOptionText, splitAssignment } from "./plugins/option-text.js";
export { parseOptions } from "./plugins/options.js";
export { mergeCloseRows } from "./rows/close-rows.js";
export { drawTested, gatherGroups, thinGroups } from "./rows/folds.js";
export { mergeGroups, type HeldOutputs } from "./rows/repeats.js";
export { type LossName } from "./solve/descent/backpropagation.js";
export { Covariance } from "./solve/descent/kalman-covariance.js";
export { descendMarquardt, marquardtStepCost } from "./solve/descent/levenberg-marquardt.js";
export { NetworkLoss, rowCost, type Prior } from "./solve/descent/network-loss.js";
export {
  groupsOf,
  networkAt,
  PARAMETER_GROUPS,
  parameterScales,
  parametersOf,
} from "./solve/descent/parameters.js";
export { type KernelSolution } from "./solve/kernel/factored-system.js";
export { solveIteratively } from "./solve/kernel/iterative.js";
export { kernelEquations } from "./solve/kernel/kernel-equations.js";
export {
  heldOutputsOf,
  isDefinite,
  kernelSize,
  kernelSystemBytes,
  leaveOneOutLoss,
  MOST_RESIDUAL,
} from "./solve/kernel/kernel-system.js";
export { applyStencils, findGroupStencils, findStencils } from "./solve/kernel/stencils.js";
export { designMatrix, networkOf, weighRows } from "./solve/linear/design.js";
export { solveNystrom } from "./solve/linear/nystrom.js";
export { OutputSolver, requireSolverMemory, type OutputFit } from "./solve/linear/output-solver.js";
export { fitPatches, MOST_PATCH_INPUTS } from "./solve/patches/fit-patches.js";
export { divideIntoCells } from "./spatial/cells.js";
export { kmeansRounds } from "./spatial/kmeans.js";
export { nearestOthers } from "./spatial/neighbors.js";
export { POOLED_ROWS, poolCenters } from "./spatial/pooled-centers.js";
export { typicalSpacing } from "./spatial/spacing.js";
export { DECIMAL_NUMBER, labelKey, levelMatcher, PRINTED_NUMBER } from "./table/categories.js";
export {
  cellText,
  cellValue,
  DECIMAL,
  EMPTY_AMONG_NUMBERS,
  EMPTY_TEXTS,
  plainSpelling,
  type Cell,
  type Spelling,
} from "./table/cells.js";
export { columnType } from "./table/column-type.js";
export { dayStart, readIsoDate, readTime, utcOffsetsOf } from "./table/dates.js";
export { findLevels } from "./table/levels.js";
export { findColumn, pickTableRows, placeOfRow } from "./table/lookup.js";
export { findLevel, findName, matchColumns } from "./table/names.js";
export { notationOf, withoutMissingCodes } from "./table/notation.js";
export { readQuery } from "./table/query.js";
export { readCells, textReader } from "./table/read-cells.js";
export { doubtAboutTarget } from "./table/target-doubt.js";
export {
  ANY_UNIT,
  isSameUnit,
  nameWithoutUnit,
  requireSameUnit,
  unitOfCell,
  unitOfColumn,
  withoutUnit,
} from "./table/units.js";
export { problemFor } from "./training/evaluation.js";
export { DEFAULT_FOLDS, describeFolds, foldsOf } from "./training/folds.js";

// What trainers are built from.
export * from "./base/errors.js";
export * from "./spatial/kd-tree.js";
export * from "./base/matrix.js";
export { drawInProportion } from "./base/random.js";
export * from "./base/statistics.js";
export * from "./base/steps.js";

export { withWorkspace } from "./engine/lending.js";
export { requireMemory } from "./engine/limits.js";
export type { Workspace } from "./engine/workspace.js";
export { partOf, type Block } from "./engine/block.js";

export * from "./linalg/cholesky.js";
export { conjugateGradients } from "./linalg/conjugate-gradients.js";
export { LeastSquares } from "./linalg/least-squares.js";
export * from "./linalg/multiply.js";
export * from "./linalg/triangular.js";

export { bindKernel } from "./kernels/bind.js";
export { isLocal, kernelValue } from "./kernels/programs.js";

export * from "./kernels/activations.js";
export { evaluateNetwork, layerOf } from "./network/evaluate.js";
export * from "./network/network.js";
export { tailMatrix, tailTerms, termCount } from "./network/polynomial.js";
export { FULL_COVER } from "./network/patches.js";
export { evaluatePredictor, unitsPerRow } from "./network/predictor.js";
export { FAINT_SUM, kernelSums } from "./kernels/sums.js";

export * from "./optimize/scalar-search.js";
export * from "./solve/linear/design.js";
export * from "./rows/close-rows.js";
export * from "./solve/kernel/kernel-equations.js";
export * from "./solve/kernel/kernel-system.js";
export * from "./solve/patches/fit-patches.js";
export * from "./optimize/simplex.js";
export * from "./spatial/spacing.js";
export * from "./frame/rank-reduction.js";
export * from "./spatial/kmeans.js";
export * from "./solve/linear/output-solver.js";
export * from "./solve/linear/output-weights.js";
export * from "./optimize/lbfgs.js";
export * from "./solve/descent/levenberg-marquardt.js";
export * from "./solve/descent/network-loss.js";
export * from "./solve/descent/parameters.js";
export * from "./solve/descent/kalman-covariance.js";
export * from "./rows/repeats.js";
export * from "./base/samples.js";
export * from "./spatial/widths.js";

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
export * from "./table/categories.js";
export { findLevels } from "./table/levels.js";
export { columnType } from "./table/column-type.js";
export { dayStart, readIsoDate, readTime, utcOffsetsOf } from "./table/dates.js";
export { findColumn, pickTableRows, placeOfRow } from "./table/lookup.js";
export { findLevel, findName, indexOfName, matchColumns } from "./table/names.js";
export { notationOf, withoutMissingCodes } from "./table/notation.js";
export { readCells, textReader } from "./table/read-cells.js";
export * from "./table/units.js";

export { applyTransforms, stretchAt, undoTransforms } from "./model/transforms.js";

export { problemFor } from "./training/evaluation.js";
export * from "./plugins/shared-options.js";
export { defineTrainer } from "./plugins/trainer.js";

export { eastThenNorth } from "./model/map-axes.js";
export { classIndexer } from "./model/metrics.js";
export { predictorOutputs, targetValues } from "./model/outputs.js";
export { readQuery } from "./table/query.js";
export { usedInputs } from "./model/used-inputs.js";
export { foldsOf, DEFAULT_FOLDS } from "./training/folds.js";
export { readExamples } from "./data/examples.js";
export { parseOptions } from "./plugins/options.js";
export { doubtAboutTarget } from "./table/target-doubt.js";
export { parseOptionText, splitAssignment } from "./plugins/option-text.js";
export * from "./solve/kernel/factored-system.js";
export * from "./solve/kernel/operator.js";
export * from "./solve/kernel/stencils.js";
export * from "./solve/kernel/iterative.js";
export * from "./solve/linear/nystrom.js";
export * from "./solve/linear/leverage.js";
export * from "./solve/linear/normal-equations.js";
export * from "./rows/folds.js";
export * from "./optimize/stopping.js";
export * from "./spatial/neighbors.js";
export * from "./spatial/cells.js";
export * from "./linalg/block-diagonal.js";

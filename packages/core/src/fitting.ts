// What trainers are built from.
export * from "./base/errors.js";
export * from "./base/kd-tree.js";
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

export * from "./network/activations.js";
export { evaluateNetwork, layerOf } from "./network/evaluate.js";
export * from "./network/network.js";
export { tailMatrix, tailTerms, termCount } from "./network/polynomial.js";
export { FULL_COVER } from "./network/patches.js";
export { evaluatePredictor } from "./network/predictor.js";
export { FAINT_SUM, kernelSums } from "./network/sums.js";

export * from "./fitting/downhill.js";
export * from "./fitting/design.js";
export * from "./fitting/close-rows.js";
export { ridgeAt, systemProduct } from "./fitting/kernel-equations.js";
export * from "./fitting/kernel-system.js";
export * from "./fitting/local-fit.js";
export * from "./fitting/simplex.js";
export * from "./fitting/spacing.js";
export * from "./fitting/span.js";
export * from "./fitting/steady-solve.js";
export * from "./fitting/kmeans.js";
export * from "./fitting/output-solver.js";
export * from "./fitting/output-weights.js";
export * from "./fitting/lbfgs.js";
export * from "./fitting/levenberg-marquardt.js";
export * from "./fitting/network-loss.js";
export * from "./fitting/parameters.js";
export * from "./fitting/covariance.js";
export * from "./fitting/repeats.js";
export * from "./fitting/samples.js";
export * from "./fitting/widths.js";

export {
  cellText,
  cellValue,
  EMPTY_TEXTS,
  plainSpelling,
  type Cell,
  type Spelling,
} from "./table/cells.js";
export { columnType, readCells } from "./table/column-type.js";
export { findColumn, labelKey, pickTableRows, placeOfRow } from "./table/lookup.js";

export { applyTransforms, stretchAt, undoTransforms } from "./model/transforms.js";

export { problemFor } from "./training/evaluation.js";
export * from "./training/shared-options.js";
export { defineTrainer } from "./training/trainer.js";

export { eastThenNorth } from "./model/map-axes.js";
export { classIndexer } from "./model/metrics.js";
export { readQuery } from "./model/query.js";
export { usedInputs } from "./model/used-inputs.js";
export { readExamples } from "./training/examples.js";
export { dealFolds, DEFAULT_FOLDS } from "./training/folds.js";
export { parseOptions } from "./training/options.js";
export { doubtAboutTarget } from "./table/target-doubt.js";
export { parseOptionText, splitAssignment } from "./training/option-text.js";

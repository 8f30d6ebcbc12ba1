export { RbfError, isRbfError, type ErrorCode } from "./base/errors.js";
export type { Matrix } from "./base/matrix.js";
export { createRandom, type Random } from "./base/random.js";
export type { Repair } from "./base/repair.js";
export { setThreads } from "./engine/lending.js";
export { kernels } from "./kernels/built-in.js";
export type { Formula } from "./kernels/formula.js";
export type { BoundKernel, Kernel, KernelFacts } from "./kernels/kernel.js";
export type * from "./model/definition.js";
export type { Feature } from "./model/features.js";
export type { Field, Saved } from "./model/file/field.js";
export { loadModel } from "./model/file/load.js";
export {
  classificationMetrics,
  errorOf,
  regressionMetrics,
  type ClassificationMetrics,
  type Metrics,
  type RegressionErrors,
  type RegressionMetrics,
} from "./model/metrics.js";
export type { Interval, Model, ModelKind, Results } from "./model/model.js";
export type { Query } from "./table/query.js";
export type { MatrixLike, Rows } from "./table/rows.js";
export type { Row } from "./model/single-row.js";
export type {
  EncodeTransform,
  InputTransform,
  ProjectTransform,
  ScaleTransform,
  TargetTransform,
  WarpTransform,
} from "./model/transforms.js";
export type {
  ErrorModel,
  IntervalCalibration,
  ScoreCurve,
  Uncertainty,
} from "./model/uncertainty/uncertainty.js";
export { describeUnits, type UnitDescription } from "./model/units.js";
export type { Network } from "./network/network.js";
export type { Patches, PatchLevel } from "./network/patches.js";
export type { Predictor } from "./network/predictor.js";
export type * from "./table/table.js";
export { describeCommonOptions, type CommonOptions } from "./plugins/common-options.js";
export {
  crossValidate,
  crossValidateAsync,
  type CrossValidation,
  type FoldOptions,
} from "./training/cross-validation.js";
export { evaluate } from "./training/evaluation.js";
export type { ArrayData, TableData, Targets, TrainingData } from "./data/training-data.js";
export { createLearner, loadLearner } from "./training/online/create.js";
export type { Learner } from "./training/online/learner.js";
export type { OnlineMethod, InitialSamples, Sequential } from "./plugins/online-method.js";
export type { LearnerOptions } from "./training/online/options.js";
export {
  describeSchema,
  describeValues,
  type JsonSchema,
  type OptionDescription,
} from "./plugins/options.js";
export {
  createRegistry,
  loadDataset,
  type Dataset,
  type Plugin,
  type Registry,
} from "./plugins/registry.js";
export type { RunOptions } from "./training/running.js";
export type { TrainingProgress } from "./training/session.js";
export { trainStream } from "./training/stream/stream.js";
export type { Batches } from "./training/stream/reader.js";
export {
  train,
  trainAsync,
  trainSteps,
  type KindFor,
  type TrainOptions,
} from "./training/train.js";
export type {
  Fit,
  Fitting,
  OptionsSchema,
  Problem,
  Progress,
  Stream,
  Trainer,
} from "./plugins/trainer.js";

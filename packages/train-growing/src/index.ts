export { plugin } from "./plugin.js";
export { mran, ran } from "./sequential/trainers.js";
export { residual } from "./residual/residual.js";
export { pruneModel, type PruneOptions } from "./dynamics/prune-model.js";
export { findRedundantUnits, type Fate, type RedundantUnit } from "./dynamics/redundant-units.js";

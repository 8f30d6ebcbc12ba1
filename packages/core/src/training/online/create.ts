import type { Kernel } from "../../kernels/kernel.js";
import type { Saved } from "../../model/file/field.js";
import type { ModelKind } from "../../model/model.js";
import type { Trainer } from "../../plugins/trainer.js";
import { firstState } from "./state.js";
import { Learner } from "./learner.js";
import { readSetup, type LearnerOptions } from "./options.js";
import { readStateFile } from "./state-file.js";

/** A learner that knows nothing yet. It finds the data's units and classes as samples come. */
export function createLearner<Input, Options>(
  trainer: Trainer<Input, Options>,
  options?: NoInfer<Input> & LearnerOptions,
): Learner {
  const setup = readSetup(trainer, options ?? {});
  // A trial sample lets the trainer refuse its options now, and not in the middle of a stream.
  firstState(Float64Array.of(0, 0, 1), { inputNames: ["x"], targetNames: ["y"] }, setup);
  return new Learner(setup);
}

/**
 * Resumes a learner from its `state()`, or that as JSON text or bytes. A kernel that is a plain
 * function must be among `kernels`; a plugin or a registry serves as these options.
 */
export function loadLearner<Kind extends ModelKind = ModelKind>(
  trainer: Pick<Trainer, "name" | "online">,
  saved: Saved,
  { kernels = [] }: { readonly kernels?: readonly Kernel[] } = {},
): Learner<Kind> {
  const { setup, state } = readStateFile(trainer, saved, kernels);
  return new Learner(setup, state);
}

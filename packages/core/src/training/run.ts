// A trainer with its options checked, and what they mean for how the data is prepared.
import { RbfError } from "../base/errors.js";
import type { FrameSettings } from "../frame/frame.js";
import type { ModelDefinition } from "../model/definition.js";
import type { Model } from "../model/model.js";
import { splitOptions } from "../plugins/common-options.js";
import { describeSchema, type JsonSchema } from "../plugins/options.js";
import type { Trainer } from "../plugins/trainer.js";

export interface Run<Options = unknown> {
  readonly trainer: Trainer<unknown, Options>;
  readonly own: Options;
  readonly settings: FrameSettings;
  /** The model that training goes on from. */
  readonly start?: ModelDefinition;
  /** The tail's degree, if the options fix it. */
  readonly degree?: unknown;
  readonly absoluteWeights: boolean;
}

function requireTrainer<Input, Options>(trainer: Trainer<Input, Options>): void {
  if (typeof trainer?.fit !== "function") {
    const message =
      "The first argument is not a trainer. Import one, such as kmeans from @rbf/train-kmeans.";
    throw new RbfError("bad-plugin", message);
  }
  if (!trainer.options?.["~standard"]?.jsonSchema) {
    const message = `Trainer "${trainer.name}" has no options schema. Give it one, such as z.object({}) from zod 4.`;
    throw new RbfError("bad-plugin", message);
  }
}

export function readRun<Input, Options>(
  trainer: Trainer<Input, Options>,
  options: object,
): Run<Options> {
  requireTrainer(trainer);
  const { common, own } = splitOptions(trainer, options);
  if (trainer.task && common.task && trainer.task !== common.task) {
    const message = `Trainer "${trainer.name}" does only ${trainer.task}. Choose another trainer or task.`;
    throw new RbfError("unsupported", message, { option: "task" });
  }
  if (common.hideRows && !trainer.canHideRows) {
    const message = `Trainer "${trainer.name}" cannot honor option "hideRows". Use auto or kmeans.`;
    throw new RbfError("unsupported", message, { option: "hideRows" });
  }
  const valueOf = (role: JsonSchema["role"], values: unknown = own) =>
    describeSchema(trainer.options)
      .map((option) => (option.role === role ? Object(values)[option.name] : undefined))
      .find((value) => value !== undefined);
  // A width that is a schema's default cannot know the user's units.
  const scale = common.scale ?? (valueOf("width", options) === undefined ? "auto" : "none");
  const degree = valueOf("degree");
  const isLinear = trainer.isLinear?.(own);
  const isGiven = ({ name }: { name: string }) => Object(options)[name] !== undefined;
  return {
    trainer,
    own,
    settings: {
      ...common,
      task: common.task ?? trainer.task,
      scale: scale === "auto" && trainer.learnsScale ? "standard" : scale,
      drawsInOutliers: scale === "auto",
      isLinear,
      isAsGiven: isLinear && (scale !== "auto" || describeSchema(trainer.options).some(isGiven)),
      hasBias: degree !== -1,
    },
    start: (valueOf("start") as Model | undefined)?.definition,
    degree,
    absoluteWeights: (valueOf("smoothing") ?? "auto") !== "auto",
  };
}

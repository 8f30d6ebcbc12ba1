import * as z from "zod";
import { RbfError } from "../../base/errors.js";
import type { Label } from "../../table/table.js";
import { splitOptions, type CommonOptions } from "../../plugins/common-options.js";
import { parseOptions } from "../../plugins/options.js";
import type { Trainer } from "../../plugins/trainer.js";

/** What every learner takes, beside its trainer's own options. */
export interface LearnerOptions extends Pick<CommonOptions, "scale" | "task" | "seed" | "bounds"> {
  /** The classes known beforehand. Others are added as they appear. */
  readonly classes?: readonly Label[];
  /** By default a record's fields, or x0, x1, … */
  readonly inputNames?: readonly string[];
  /** By default y, or y0, y1, … */
  readonly targetNames?: readonly string[];
}

export type Setup = ReturnType<typeof readSetup>;

let schema: ReturnType<typeof namesSchema> | undefined;

function namesSchema() {
  const distinct = (values: unknown[]) => new Set(values).size === values.length;
  const list = <Item extends z.ZodType>(item: Item) =>
    z.array(item).min(1).refine(distinct, "Give each once.").optional();
  return z.object({
    classes: list(z.union([z.string().min(1), z.number(), z.boolean()])),
    inputNames: list(z.string()),
    targetNames: list(z.string()),
  });
}

/** Checks that the trainer can learn online, and with these options. */
export function readSetup(trainer: Pick<Trainer, "name" | "online">, given: object) {
  const method = trainer?.online;
  if (!method) {
    const subject = trainer?.name ? `Trainer "${trainer.name}"` : "The first argument";
    const message = `${subject} cannot learn one sample at a time. Use mran or ran from @rbf/train-growing.`;
    throw new RbfError("unsupported", message);
  }
  const { name } = trainer;
  const { classes, inputNames, targetNames, ...rest } = given as LearnerOptions;
  const names = parseOptions(
    (schema ??= namesSchema()),
    { classes, inputNames, targetNames },
    "A learner",
  );
  const { common, own } = splitOptions({ name, options: method.options }, rest);
  for (const option of ["periodic", "sphere", "uncertainty"] as const) {
    if (!common[option]) continue;
    const message = `A learner does not take option "${option}". Leave it out, or use train.`;
    throw new RbfError("unsupported", message, { option });
  }
  if (common.hideRows) {
    const message = `A learner keeps rows, so it cannot honor option "hideRows". Use trainStream with kmeans.`;
    throw new RbfError("unsupported", message, { option: "hideRows" });
  }
  if (classes && common.task === "regression") {
    const message = 'Option "classes" is for classification. Leave it out, or change the task.';
    throw new RbfError("bad-option", message, { option: "classes" });
  }
  return { name, method, given: { ...given }, own, ...common, ...names };
}

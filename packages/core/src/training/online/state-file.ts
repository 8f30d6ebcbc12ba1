// A learner's state file. Its key "course" holds the state, and "gauge" the running scale.
import { RbfError } from "../../base/errors.js";
import { rowOf } from "../../base/matrix.js";
import type { Kernel } from "../../kernels/kernel.js";
import { Field, type Saved } from "../../model/file/field.js";
import { readLabel } from "../../model/file/load.js";
import { checksumOf } from "../../model/file/checksum.js";
import { toPlainJson } from "../../model/file/save.js";
import { learnerChecksumOfVersion1 } from "../../model/file/version-1.js";
import type { Trainer } from "../../plugins/trainer.js";
import { scaledColumns, scalerOf, type LearnerState } from "./state.js";
import { KEPT_SAMPLES } from "./running-scale.js";
import { readSetup, type Setup } from "./options.js";
import type { Layout } from "./sample.js";

const FORMAT = "rbf-learner";
const VERSION = 2;

export function writeStateFile({ name, given }: Setup, state?: LearnerState): object {
  const { layout, scale, count, meanWeight, ranges, kept = [], sequential } = state ?? {};
  const content = toPlainJson({
    options: given,
    course: state && {
      layout,
      gauge: scale,
      count,
      meanWeight,
      ranges,
      kept: kept.flatMap((sample) => Array.from(sample)),
      learned: sequential?.state(),
    },
  });
  const checksum = checksumOf(content);
  return { format: FORMAT, version: VERSION, checksum, trainer: name, ...content };
}

function readLayout(field: Field): Layout {
  const names = (key: string) => field.at(key).list((name) => name.text());
  return {
    inputNames: names("inputNames"),
    targetNames: names("targetNames"),
    classes: field.at("classes").optional((classes) => classes.list(readLabel)),
  };
}

function readState(field: Field, setup: Setup): LearnerState {
  const layout = readLayout(field.at("layout"));
  const inputs = layout.inputNames.length;
  const [means, deviations, floors] = ["means", "deviations", "floors"].map((key) =>
    field.at("gauge").at(key).doubles(scaledColumns(layout)),
  );
  const scale = { means, deviations, floors };
  const scaler = scalerOf(scale, layout, setup);
  const count = field.at("count").integer(1);
  const [rows, columns] = [Math.min(count, KEPT_SAMPLES), inputs + layout.targetNames.length + 1];
  const kept = { data: field.at("kept").doubles(rows * columns), rows, columns };
  const shape = { inputs, outputs: scaler.y.length };
  return {
    layout,
    scale,
    scaler,
    sequential: setup.method.resume(field.at("learned"), shape, setup.own),
    count,
    meanWeight: field.at("meanWeight").number(),
    ranges: field
      .at("ranges")
      .list((range) => range.list((end) => end.number(), 2) as [number, number], inputs),
    kept: Array.from({ length: rows }, (_, i) => rowOf(kept, i)),
  };
}

/** The saved options, with a kernel whose functions a file cannot hold found among `kernels`. */
function readOptions(field: Field, kernels: readonly Kernel[]): object {
  const options = field.object();
  const kernel = options.kernel as Kernel | string | undefined;
  if (!kernel || typeof kernel === "string" || kernel.formula !== undefined) return options;
  const found = kernels.find(({ name }) => name === kernel.name);
  if (found) return { ...options, kernel: { ...found, ...kernel } };
  const message = `The learner uses kernel "${kernel.name}", a function that a file cannot hold. Give that kernel, or its plugin, when loading.`;
  throw new RbfError("unknown-name", message, { option: "plugin" });
}

export function readStateFile(
  trainer: Pick<Trainer, "name" | "online">,
  saved: Saved,
  kernels: readonly Kernel[],
): { setup: Setup; state?: LearnerState } {
  const file = Field.open(saved, "learner state", FORMAT, VERSION);
  const owner = file.at("trainer").text();
  if (trainer?.online && owner !== trainer.name) {
    const message = `The learner state is of trainer "${owner}", not "${trainer.name}". Load it with that trainer.`;
    throw new RbfError("bad-model", message);
  }
  const [options, state] = [file.at("options"), file.at("course")];
  const sumOf = file.at("version").value === 1 ? learnerChecksumOfVersion1 : checksumOf;
  file.expectChecksum(sumOf({ options: options.value, course: state.value }));
  const setup = readSetup(trainer, readOptions(options, kernels));
  return { setup, state: state.optional((field) => readState(field, setup)) };
}

// A learner's state file.
import { RbfError } from "../../base/errors.js";
import { rowOf } from "../../base/matrix.js";
import type { Kernel } from "../../kernels/kernel.js";
import { Field, type Saved } from "../../model/file/field.js";
import { readLabel } from "../../model/file/load.js";
import { checksumOf } from "../../model/file/checksum.js";
import { toPlainJson } from "../../model/file/save.js";
import { learnerChecksumOfVersion1 } from "../../model/file/version-1.js";
import type { Trainer } from "../../plugins/trainer.js";
import { gaugedColumns, scalingOf, type Course } from "./course.js";
import { KEPT_SAMPLES } from "./gauge.js";
import { readSetup, type Setup } from "./options.js";
import type { Layout } from "./sample.js";

const FORMAT = "rbf-learner";
const VERSION = 2;

export function writeState({ name, given }: Setup, course?: Course): object {
  const { layout, gauge, count, meanWeight, ranges, kept = [], sequential } = course ?? {};
  const content = toPlainJson({
    options: given,
    course: course && {
      layout,
      gauge,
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

function readCourse(field: Field, setup: Setup): Course {
  const layout = readLayout(field.at("layout"));
  const inputs = layout.inputNames.length;
  const [means, deviations, floors] = ["means", "deviations", "floors"].map((key) =>
    field.at("gauge").at(key).doubles(gaugedColumns(layout)),
  );
  const gauge = { means, deviations, floors };
  const scaling = scalingOf(gauge, layout, setup);
  const count = field.at("count").integer(1);
  const [rows, columns] = [Math.min(count, KEPT_SAMPLES), inputs + layout.targetNames.length + 1];
  const kept = { data: field.at("kept").doubles(rows * columns), rows, columns };
  const shape = { inputs, outputs: scaling.y.length };
  return {
    layout,
    gauge,
    scaling,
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

export function readState(
  trainer: Pick<Trainer, "name" | "online">,
  saved: Saved,
  kernels: readonly Kernel[],
): { setup: Setup; course?: Course } {
  const file = Field.open(saved, "learner state", FORMAT, VERSION);
  const owner = file.at("trainer").text();
  if (trainer?.online && owner !== trainer.name) {
    const message = `The learner state is of trainer "${owner}", not "${trainer.name}". Load it with that trainer.`;
    throw new RbfError("bad-model", message);
  }
  const [options, course] = [file.at("options"), file.at("course")];
  const sumOf = file.at("version").value === 1 ? learnerChecksumOfVersion1 : checksumOf;
  file.expectChecksum(sumOf({ options: options.value, course: course.value }));
  const setup = readSetup(trainer, readOptions(options, kernels));
  return { setup, course: course.optional((field) => readCourse(field, setup)) };
}

// Checks one sample as the user gives it. Nothing here changes a learner.
import { counted, RbfError } from "../../base/errors.js";
import { isList } from "../../table/rows.js";
import type { Label } from "../../table/table.js";
import { findClasses } from "../../data/classes.js";
import type { Setup } from "./options.js";

/** Numbers in order or by name, or one number for a learner of one input. */
export type LearnerRow = ArrayLike<number> | Readonly<Record<string, number>> | number;
export type LearnerTarget = Label | ArrayLike<number>;

/** What a learner's samples look like. The first one settles all but the classes. */
export interface Layout {
  readonly inputNames: readonly string[];
  readonly targetNames: readonly string[];
  /** In order of appearance. */
  readonly classes?: readonly Label[];
}

const isRecord = (row: unknown): row is Record<string, unknown> =>
  typeof row === "object" && row !== null && !isList(row);

const shown = (value: unknown) => (typeof value === "string" ? `"${value}"` : String(value));

function readNumbers(
  given: unknown,
  names: readonly string[],
  role: "input" | "target",
  out: Float64Array,
  at = 0,
): void {
  let values: ArrayLike<unknown> = isList(given) ? given : [given];
  if (isRecord(given)) values = names.map((name) => given[name]);
  if (values.length !== names.length) {
    const message = `The sample has ${counted(values.length, role)}, but the learner has ${names.length}. Give every sample the same ${role}s.`;
    throw new RbfError("bad-shape", message);
  }
  for (let j = 0; j < names.length; j++) {
    if (!Number.isFinite(values[j])) {
      const message = `The sample's ${role} "${names[j]}" is not a number: it is ${shown(values[j])}. Correct it or skip the sample; the learner is unchanged.`;
      throw new RbfError("bad-data", message);
    }
    out[at + j] = values[j] as number;
  }
}

export function readInputs(row: LearnerRow, { inputNames }: Layout, out: Float64Array): void {
  readNumbers(row, inputNames, "input", out);
}

function namesOf(values: unknown, stem: "x" | "y"): string[] {
  const length = isList(values) ? values.length : 1;
  let names = Array.from({ length }, (_, j) => (stem === "y" && length === 1 ? stem : stem + j));
  if (isRecord(values)) names = Object.keys(values);
  if (names.length > 0) return names;
  const role = stem === "x" ? "input" : "target";
  throw new RbfError("bad-data", `The sample has no ${role}. Give at least one.`);
}

export function firstLayout(row: LearnerRow, target: LearnerTarget, setup: Setup): Layout {
  const isLabel = typeof target === "string" || typeof target === "boolean";
  const classifies = setup.task ? setup.task === "classification" : isLabel || setup.classes;
  const targetNames = setup.targetNames ?? namesOf(target, "y");
  if (classifies && targetNames.length > 1) {
    const message = `There are ${targetNames.length} targets, but classification takes one. Give one label for each sample.`;
    throw new RbfError("bad-shape", message, { option: "task" });
  }
  if (classifies && setup.bounds) {
    const message = "Classes have no bounds. Leave the option out.";
    throw new RbfError("bad-option", message, { option: "bounds" });
  }
  return {
    inputNames: setup.inputNames ?? namesOf(row, "x"),
    targetNames,
    classes: classifies ? (setup.classes ?? []) : undefined,
  };
}

/** The layout with the label among its classes. */
function admit(label: unknown, layout: Layout, classes: readonly Label[]): Layout {
  if (classes.includes(label as Label)) return layout;
  const isLabel =
    typeof label === "string" ? label !== "" : typeof label === "boolean" || Number.isFinite(label);
  if (!isLabel || typeof label !== typeof (classes[0] ?? label)) {
    const like = classes.length > 0 ? `, like ${shown(classes[0])}` : "";
    const message = `The sample's target is ${shown(label)}, which is not a class label. Give one${like}; the learner is unchanged.`;
    throw new RbfError("bad-data", message);
  }
  const more = [...classes, label as Label];
  findClasses(more, layout.targetNames[0]);
  return { ...layout, classes: more };
}

/** The inputs, the targets (or the index of the class) and the weight, with the layout they need. */
export function readSample(
  row: LearnerRow,
  target: LearnerTarget,
  weight: number,
  known: Layout,
): { sample: Float64Array; layout: Layout } {
  const inputs = known.inputNames.length;
  const sample = new Float64Array(inputs + known.targetNames.length + 1);
  readInputs(row, known, sample);
  const layout = known.classes ? admit(target, known, known.classes) : known;
  if (layout.classes) sample[inputs] = layout.classes.indexOf(target as Label);
  else readNumbers(target, layout.targetNames, "target", sample, inputs);
  if (!(Number.isFinite(weight) && weight >= 0)) {
    const message = `The sample's weight is ${shown(weight)}. Give a number from 0; the learner is unchanged.`;
    throw new RbfError("bad-data", message);
  }
  sample[sample.length - 1] = weight;
  return { sample, layout };
}

// Options that are each valid, but at odds with one another or with the data.
import { RbfError, type Problem } from "@rbf/core";
import { bindKernel } from "@rbf/core/fitting";
import { counted, PARAMETER_GROUPS } from "@rbf/core/internal";
import { isClassical, isSecondOrder } from "./defaults.js";
import type { Options } from "./options.js";

type Name = keyof Options;

/** The options in each list set the same part of the starting network. */
const ALTERNATIVES: readonly (readonly Name[])[] = [
  ["from", "centers", "centerRange"],
  ["from", "width", "widths", "widthRange"],
  ["from", "startWeights", "weightRange"],
];

// 25 times the most that the default takes; the starting weights cost the cube of it.
const MOST_UNITS = 10_000;

export function badOption(option: Name, message: string): RbfError {
  return new RbfError("bad-option", message, { option });
}

function checkMethod({ task, start }: Problem, options: Options): void {
  const { method, loss, learningRate, batchSize, steps, targetError } = options;
  if (learningRate !== undefined && isSecondOrder(method)) {
    const message = `Method "${method}" finds its own step size. Leave out learningRate, or use method "adam", "batch" or "sample".`;
    throw badOption("learningRate", message);
  }
  if (batchSize !== undefined && method !== "adam" && method !== "auto") {
    throw badOption("batchSize", `Method "${method}" has no batch size. Use method "adam".`);
  }
  if (steps !== "scaled" && !isClassical(method)) {
    throw badOption("steps", `Steps in ${steps} are classical. Use method "batch" or "sample".`);
  }
  if (loss === "cross-entropy" && task !== "classification") {
    throw badOption(
      "loss",
      'Cross-entropy is for classes. Give task "classification", or leave out loss.',
    );
  }
  if (loss === "cross-entropy" && targetError !== undefined) {
    throw badOption("targetError", 'A target error is a squared error. Give loss "squared".');
  }
  if (method !== "levenberg-marquardt") return;
  if (loss === "cross-entropy") {
    throw badOption(
      "method",
      'Levenberg-Marquardt minimizes squared error only. Use method "lbfgs".',
    );
  }
  if (start?.kind === "network" && start.normalized) {
    throw badOption(
      "method",
      'Levenberg-Marquardt cannot train a normalized network. Use method "lbfgs".',
    );
  }
}

function checkStartingModel({ start }: Problem, { units, degree, kernel }: Options): void {
  if (!start) return;
  if (start.kind !== "network") {
    const message = `A model of ${start.kind} is many networks, and gradient trains one. Start from a kmeans or ols model.`;
    throw new RbfError("unsupported", message, { option: "from" });
  }
  const pairs = [
    ["units", units, start.units],
    ["degree", degree, start.degree],
    ["kernel", kernel && bindKernel(kernel, start.inputs).name, start.kernel.name],
  ] as const;
  for (const [name, given, kept] of pairs) {
    if (given === undefined || given === kept) continue;
    throw badOption(
      name,
      `Option "${name}" is ${given}, but the starting model's is ${kept}. Leave it out.`,
    );
  }
}

export function refuseConflicts(problem: Problem, options: Options): void {
  if ((options.units ?? 0) > MOST_UNITS) {
    const message = `Gradient training takes at most ${counted(MOST_UNITS, "unit")}. Use fewer, or trainer "kmeans".`;
    throw new RbfError("too-large", message, { option: "units" });
  }
  for (const names of ALTERNATIVES) {
    const [first, second] = names.filter((name) => options[name] !== undefined);
    if (second)
      throw badOption(second, `Options "${first}" and "${second}" both set the start. Give one.`);
  }
  if (PARAMETER_GROUPS.every((group) => options.freeze?.includes(group))) {
    throw badOption("freeze", "Every group is frozen, so nothing can be trained. Leave one out.");
  }
  checkMethod(problem, options);
  checkStartingModel(problem, options);
}

import type { Fit, Fitting, Problem } from "@rbf/core";
import {
  applyTransforms,
  bindKernel,
  defineTrainer,
  kernelOption,
  pickRows,
  pickSamples,
  range,
  smoothingOption,
  solveSteadily,
  subtract,
  unitsOption,
  solveOutputWeights,
} from "@rbf/core/fitting";
import * as z from "zod";
import { describeInputs, transformsOf } from "./metric.js";
import { distinctRows } from "./rows.js";
import { search } from "./search.js";

const options = z.object({
  effort: z
    .number()
    .min(0.1)
    .max(100)
    .default(1)
    .meta({
      description:
        "How much work to spend, as a multiple of the default; more may lower the error.",
      common: true,
    }),
  units: unitsOption("The most hidden units allowed."),
  kernel: kernelOption("The radial basis function; by default chosen from the data.").optional(),
  smoothing: smoothingOption().default("auto"),
});

function* fit(problem: Problem, given: z.output<typeof options>): Fitting<Fit> {
  const { workspace, random } = problem;
  const rows = distinctRows(problem);
  const inputs = describeInputs(rows.samples.x, problem.inputNames);
  const fixed = {
    kernel: given.kernel === undefined ? undefined : bindKernel(given.kernel, problem.x.columns),
    smoothing: given.smoothing === "auto" ? undefined : given.smoothing,
  };
  const { kernel, metric, smoothing } = yield* search(problem, rows, inputs, fixed);
  const inputTransforms = transformsOf(inputs, metric);
  const samples = { ...rows.samples, x: applyTransforms(inputTransforms, rows.samples.x) };
  const details = {
    kernel: kernel.name,
    smoothing,
    transforms: inputTransforms.map(({ kind }) => kind),
  };
  const common = { inputTransforms, details, repairs: rows.repairs };
  if (rows.count > (given.units ?? 3000)) {
    const centers = pickRows(samples.x, random.sample(rows.count, given.units ?? 1000));
    const solved = yield* solveOutputWeights(workspace, samples, { kernel, centers, widths: 1 });
    const firstRows = range(rows.count);
    rows.groupOf.forEach((group, i) => (firstRows[group] = i));
    return {
      ...common,
      predictor: solved.network,
      heldOut: {
        method: "leave-one-out",
        rows: solved.rows.map((row) => firstRows[row]),
        outputs: solved.leftOut,
      },
    };
  }
  const solution = yield* solveSteadily(workspace, pickSamples(samples, range(rows.count)), {
    kernel,
    width: 1,
    smoothing,
    degree: 0,
    leaveOneOut: rows.count,
  });
  const outputs = pickRows(subtract(samples.y, solution.leaveOneOut!), rows.groupOf);
  return { ...common, predictor: solution.network, heldOut: { method: "leave-one-out", outputs } };
}

export const auto = defineTrainer({
  name: "auto",
  description: "Learns a width for each input, the kernel, the smoothing and the number of units.",
  options,
  learnsScale: true,
  fit,
});

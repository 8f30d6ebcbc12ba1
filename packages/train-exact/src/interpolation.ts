// A unit on every row. `exact` and `regularized` are one method with different defaults.
import { RbfError, type Fit, type Fitting, type Matrix, type Problem } from "@rbf/core";
import {
  bindKernel,
  createNetwork,
  defineTrainer,
  degreeOption,
  groupRepeats,
  kernelOption,
  pickRows,
  pickSamples,
  requireMemory,
  smoothingOption,
  solveWithJitter,
  termCount,
  unmergeOutputs,
  weightsOf,
  widthOption,
  type Samples,
} from "@rbf/core/fitting";
import {
  applyTransforms,
  counted,
  drawTested,
  dropUnspanned,
  heldOutputsOf,
  invertOrder,
  kernelSystemBytes,
  MOST_PATCH_INPUTS,
} from "@rbf/core/internal";
import { mergeRows } from "./repair.js";
import { chooseSettings } from "./search.js";
import * as z from "zod";

const MOST_TERMS = 2000;
// A group's errors go together, so it takes this many to know their size within a fifth or so.
const LEAST_TESTED_GROUPS = 50;

function optionsWith(kernel: string, smoothing: number | "auto") {
  const description = "The ridge penalty, or one for each row; auto chooses it by leave-one-out.";
  return z.object({
    kernel: kernelOption().default(kernel),
    width: widthOption(
      "One width for all units; by default chosen by leave-one-out, or 1 for a spline.",
    ),
    smoothing: z
      .union([...smoothingOption().options, z.array(z.number().positive())])
      .default(smoothing)
      .meta({ description, common: true, role: "smoothing" }),
    degree: degreeOption(
      "The degree of the polynomial tail, -1 for none; by default the kernel's least, or 0.",
    ),
  });
}

type Options = z.output<ReturnType<typeof optionsWith>>;

/** A smoothing for each row is a smoothing of 1 on rows that weigh its inverse. */
function withOneSmoothing(
  problem: Problem,
  smoothing: Options["smoothing"],
): [Samples, number | "auto"] {
  if (!Array.isArray(smoothing)) return [problem, smoothing];
  const { sourceRows, weights } = problem;
  const rows = sourceRows.reduce((a, b) => Math.max(a, b)) + 1;
  if (smoothing.length < rows || (smoothing.length > rows && rows === sourceRows.length)) {
    const message = `There are ${counted(rows, "row")} but ${counted(smoothing.length, "smoothing")}. Give one number, or one for each row.`;
    throw new RbfError("bad-shape", message, { option: "smoothing" });
  }
  return [
    {
      ...problem,
      weights: Float64Array.from(sourceRows, (row, i) => (weights?.[i] ?? 1) / smoothing[row]),
    },
    1,
  ];
}

function refuseIfTooLarge(x: Matrix, kernel: Options["kernel"], degree: number): void {
  const rows = groupRepeats(x).count;
  const terms = termCount(x.columns, degree);
  if (terms > MOST_TERMS) {
    const message = `A tail of degree ${degree} in ${x.columns} inputs has ${counted(terms, "term")}, and the limit is ${MOST_TERMS}. Give a lower degree, or a kernel that needs none.`;
    throw new RbfError("too-large", message, { option: "degree" });
  }
  const bytes =
    kernelSystemBytes(rows, { kernel: bindKernel(kernel, x.columns), degree }) + 64 * rows * terms;
  const trainer = x.columns <= MOST_PATCH_INPUTS ? "patches" : "auto or kmeans";
  requireMemory(bytes, `A unit on each of ${counted(rows, "row")}`, `Use the ${trainer} trainer.`);
}

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  const { workspace, random } = problem;
  const [given, wanted] = withOneSmoothing(problem, options.smoothing);
  const degree =
    options.degree ?? Math.max(bindKernel(options.kernel, given.x.columns).minDegree, 0);
  refuseIfTooLarge(given.x, options.kernel, degree);
  const spanned = yield* dropUnspanned(workspace, given, problem.tiedDirections);
  const { samples, groupOf, twins, inputTransforms, repairs } = mergeRows(spanned, wanted);
  const { rows, columns } = samples.x;
  const kernel = bindKernel(options.kernel, columns);

  const searched = pickSamples(
    samples,
    random.sample(rows).filter((row) => !twins?.[row]),
  );
  const settings = { kernel, degree, width: options.width, smoothing: wanted };
  const { width, smoothing } = yield* chooseSettings(
    workspace,
    searched,
    settings,
    inputTransforms,
  );

  // The tested rows go last, where their held-out errors come almost free.
  const wantedRows = wanted === "auto" ? 2000 : Math.max(128, Math.ceil(rows / 8));
  const { order, tested: leaveOneOut } = drawTested(
    samples,
    wantedRows,
    random,
    LEAST_TESTED_GROUPS,
  );
  const shuffled = pickSamples(samples, order.reverse());
  const solution = yield* solveWithJitter(workspace, shuffled, {
    kernel,
    degree,
    width,
    smoothing,
    leaveOneOut,
    places: problem.places && applyTransforms(inputTransforms, problem.places),
  });

  const place = invertOrder(order);
  const weights = pickRows(weightsOf(solution.network), place);
  const raised = solution.smoothing > smoothing && wanted !== "auto";
  const message = `Raised the smoothing to ${solution.smoothing.toPrecision(2)}, since the equations could not be solved with less.`;
  const moved = repairs.some(({ kind }) => kind === "merged-close");
  return {
    predictor: createNetwork({ ...solution.network, centers: samples.x, weights }),
    inputTransforms,
    fitted: moved
      ? undefined
      : pickRows(
          solution.fitted,
          groupOf.map((group) => place[group]),
        ),
    heldOut: {
      method: "leave-one-out",
      ...unmergeOutputs(
        groupOf,
        order.subarray(rows - leaveOneOut),
        heldOutputsOf(shuffled, solution),
      ),
    },
    condition: solution.condition,
    repairs: raised ? [...repairs, { kind: "raised-smoothing", count: 1, message }] : repairs,
    details: { width, smoothing: solution.smoothing, degree, residual: solution.relativeResidual },
  };
}

export const exact = defineTrainer({
  name: "exact",
  description: "Interpolation: a surface through every row, by default a thin-plate spline.",
  options: optionsWith("thin-plate", 0),
  fit,
});

export const regularized = defineTrainer({
  name: "regularized",
  description: "A unit on every row, with the width and smoothing chosen by leave-one-out.",
  options: optionsWith("gaussian", "auto"),
  fit,
});

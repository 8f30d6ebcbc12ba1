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
  range,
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
import { withHandlesOffPlane } from "./flat-handles.js";
import { mergeRows } from "./repair.js";
import { chooseSettings } from "./search.js";
import * as z from "zod";

const MOST_TERMS = 2000;
// A group's errors go together, so it takes this many to know their size within a fifth or so.
const LEAST_TESTED_GROUPS = 50;

function optionsWith(kernel: string, smoothing: number | "auto") {
  const description = "The ridge penalty, or one for each row; auto chooses it from the data.";
  return z.object({
    kernel: kernelOption().default(kernel),
    width: widthOption(
      "One width for all units; by default chosen from the data, or 1 for a spline.",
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
  const isWarp = problem.isVectorField && degree > 0 && wanted !== "auto";
  const spanned = isWarp
    ? { samples: given, transforms: [], repairs: [] }
    : yield* dropUnspanned(workspace, given, problem.tiedDirections);
  const { samples, groupOf, twins, inputTransforms, repairs } = mergeRows(problem, spanned, wanted);
  const { rows, columns } = samples.x;
  const kernel = bindKernel(options.kernel, columns);

  const searched = pickSamples(
    samples,
    random.sample(rows).filter((row) => !twins?.[row]),
  );
  const settings = {
    kernel,
    degree,
    width: options.width,
    smoothing: wanted,
    isRegression: problem.task === "regression",
  };
  const { width, smoothing } = yield* chooseSettings(
    workspace,
    searched,
    settings,
    inputTransforms,
  );

  // The tested rows go last, where their held-out errors come almost free.
  const wantedRows = wanted === "auto" ? 2000 : Math.max(128, Math.ceil(rows / 8));
  const { order: drawn, tested: leaveOneOut } = drawTested(
    samples,
    wantedRows,
    random,
    LEAST_TESTED_GROUPS,
  );
  const handles = isWarp ? withHandlesOffPlane(problem, samples) : samples;
  const added = handles.x.rows - rows;
  const order = range(handles.x.rows);
  order.set(drawn);
  const shuffled = pickSamples(handles, order.reverse());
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
  const all = [...repairs];
  const raised = solution.smoothing > smoothing && wanted !== "auto";
  if (raised) {
    const message = `Raised the smoothing to ${solution.smoothing.toPrecision(2)}, since the equations could not be solved with less.`;
    all.push({ kind: "raised-smoothing", count: 1, message });
  }
  if (added > 0) {
    const message = `The rows span only ${columns - added} of ${columns} directions, so added ${counted(added, "handle")} to carry their motion along the rest.`;
    all.push({ kind: "added-handles", count: added, message });
  }
  const moved = repairs.some(({ kind }) => kind === "merged-close");
  return {
    predictor: createNetwork({ ...solution.network, centers: handles.x, weights }),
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
        order.subarray(order.length - leaveOneOut),
        heldOutputsOf(shuffled, solution),
      ),
    },
    condition: solution.condition,
    repairs: all,
    details: { width, smoothing: solution.smoothing, degree, residual: solution.relativeResidual },
  };
}

export const exact = defineTrainer({
  name: "exact",
  description: "Interpolation: a surface through every row, by default a thin-plate spline.",
  options: optionsWith("thin-plate", 0),
  isLinear: ({ smoothing }) => smoothing !== "auto",
  fit,
});

export const regularized = defineTrainer({
  name: "regularized",
  description:
    "A unit on every row, with the width and smoothing chosen by likelihood and leave-one-out.",
  options: optionsWith("gaussian", "auto"),
  isLinear: ({ smoothing, width }) => smoothing !== "auto" && width !== undefined,
  fit,
});

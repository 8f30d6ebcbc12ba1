// Specht's networks: a prediction is the average of the rows' targets, weighted by the kernel.
// With class indicators as targets, that is each class's share of the kernel sum.
import {
  RbfError,
  type BoundKernel,
  type Fit,
  type Fitting,
  type Matrix,
  type Problem,
} from "@rbf/core";
import {
  activationMatrix,
  bindKernel,
  createMatrix,
  createNetwork,
  defineTrainer,
  isLocal,
  KdTree,
  kernelOption,
  meanSquare,
  mergeRepeats,
  multiply,
  pickSamples,
  rmsRadius,
  rowOf,
  searchDownhill,
  sliceRows,
  subtract,
  unmergeOutputs,
  widthOption,
  type Samples,
  type Workspace,
} from "@rbf/core/fitting";
import {
  drawTested,
  FAINT_SUM,
  gatherGroups,
  kernelSums,
  thinGroups,
  typicalSpacing,
} from "@rbf/core/internal";
import * as z from "zod";

const LEFT_OUT_ROWS = 1000;
const MOST_GROUP_ROWS = 50;
const GRID_WIDTHS = 7;

const options = z.object({
  kernel: kernelOption("The radial basis function, which must fade with distance.").default(
    "gaussian",
  ),
  width: widthOption("One width for all units; by default chosen by leave-one-out."),
});

/** For a width, the average at each of the first `count` rows over the rows outside its group. */
function leaveOneOut(
  workspace: Workspace,
  { x, y, weights, groups }: Samples,
  kernel: BoundKernel,
  count: number,
  tree: KdTree,
) {
  const outputs = y.columns;
  const terms = createMatrix(x.rows, outputs + 1);
  for (let i = 0; i < x.rows; i++) {
    const mass = weights?.[i] ?? 1;
    for (let o = 0; o <= outputs; o++)
      terms.data[i * (outputs + 1) + o] = o < outputs ? mass * y.data[i * outputs + o] : mass;
  }
  const left = sliceRows(x, 0, count);
  const sizes = groups
    ? gatherGroups(groups.subarray(0, count)).sizes
    : new Int32Array(count).fill(1);
  const nearestOutside = (i: number) =>
    tree.nearest(x, i, 1, (row) => (groups ? groups[row] !== groups[i] : row !== i)).rows[0] ?? i;
  return (widths: number): Matrix =>
    workspace.scoped(() => {
      // A row's own term is zeroed, not subtracted, since it would swamp the others.
      const among = activationMatrix(workspace, left, { kernel, centers: left, widths });
      for (let k = 0, start = 0; k < sizes.length; start += sizes[k++]) {
        for (let i = start; i < start + sizes[k]; i++)
          rowOf(among, i).fill(0, start, start + sizes[k]);
      }
      const others = { kernel, centers: sliceRows(x, count, x.rows), widths };
      const sums = workspace.copy(
        kernelSums(workspace, left, others, sliceRows(terms, count, x.rows)),
      );
      multiply(workspace, among, sliceRows(terms, 0, count), { addTo: sums });
      const averages = createMatrix(count, outputs);
      for (let i = 0; i < count; i++) {
        const row = rowOf(sums, i);
        const isolated = row[outputs] < FAINT_SUM;
        rowOf(averages, i).set(
          isolated
            ? rowOf(y, nearestOutside(i))
            : row.subarray(0, outputs).map((sum) => sum / row[outputs]),
        );
      }
      return averages;
    });
}

function* fit(problem: Problem, given: z.output<typeof options>): Fitting<Fit> {
  const kernel = bindKernel(given.kernel, problem.x.columns);
  if (!isLocal(kernel)) {
    const message = `Kernel "${kernel.name}" does not fade with distance, so it cannot weight an average. Use gaussian or another bump.`;
    throw new RbfError("unsupported", message, { option: "kernel" });
  }
  const { samples, groupOf, repairs } = mergeRepeats(problem);
  const { x, y, weights: masses } = samples;
  const networkOf = (widths: number) =>
    createNetwork({ kernel, centers: x, widths, weights: y, normalized: true, masses });
  if (given.width)
    return { predictor: networkOf(given.width), repairs, details: { width: given.width } };

  const thinned = thinGroups(samples, MOST_GROUP_ROWS, problem.random);
  const drawn = drawTested(
    thinned ? pickSamples(samples, thinned) : samples,
    LEFT_OUT_ROWS,
    problem.random,
  );
  const [order, count] = [drawn.order.map((row) => thinned?.[row] ?? row), drawn.tested];
  const shuffled = pickSamples(samples, order);
  const tree = new KdTree(shuffled.x);
  const averagesAt = leaveOneOut(problem.workspace, shuffled, kernel, count, tree);
  let [step, least] = [0, { loss: Infinity, width: 1 }];
  function* attempt(power: number) {
    const width = 2 ** power;
    const averages = averagesAt(width);
    const loss = meanSquare(subtract(averages, sliceRows(shuffled.y, 0, count)), shuffled.weights);
    if (loss < least.loss) least = { loss, width };
    yield { step: ++step, loss: least.loss, units: x.rows, snapshot: () => networkOf(least.width) };
    return { loss, width, averages };
  }
  const low = Math.log2(typicalSpacing(shuffled.x, tree) / 4);
  const high = Math.max(Math.log2(4 * rmsRadius(x)), low + 1);
  const stride = (high - low) / (GRID_WIDTHS - 1);
  const rivals = Array.from({ length: GRID_WIDTHS }, (_, i) => low + i * stride);
  const strides = [2, 4, 8, 16].map((parts) => stride / parts);
  const { width, averages } = yield* searchDownhill(attempt, {
    start: low,
    rivals,
    low,
    high,
    strides,
  });

  const heldOut = {
    method: "leave-one-out",
    ...unmergeOutputs(groupOf, order.subarray(0, count), { outputs: averages, isByGroup: true }),
  };
  return { predictor: networkOf(width), repairs, heldOut, details: { width } };
}

export const grnn = defineTrainer({
  name: "grnn",
  description: "The general regression network: a kernel-weighted average of the rows' targets.",
  options,
  fit,
});

export const pnn = defineTrainer({
  name: "pnn",
  description:
    "The probabilistic network: picks the class whose rows have the greatest kernel sum.",
  options,
  task: "classification",
  fit,
});

import type { Fit, Fitting, Problem, Random } from "@rbf/core";
import {
  bindKernel,
  createMatrix,
  defineTrainer,
  heldOutGroups,
  mergeRepeats,
  pickRows,
  pickSamples,
  requireMemory,
  sum,
  termCount,
  totalWeight,
  unmergeOutputs,
  type Groups,
  type Merged,
  type Samples,
  type Steps,
} from "@rbf/core/fitting";
import { counted, pivotSpread } from "@rbf/core/internal";
import { candidatesOf, type Basis } from "./candidates.js";
import { goalTest, meanErrors } from "./goal.js";
import { selectLocally } from "./local-regularization.js";
import { olsOptions, type Options } from "./options.js";
import { selectUnits, type Selected, type StopRule } from "./stopping.js";
import { spacingOf, tune } from "./tuning.js";
import { heldRows, predictFold, runsOf } from "./validation.js";

const DEFAULT_MOST_UNITS = 1000;
// The usual ten. With fewer different rows than folds, the rows are simply fitted.
const FOLDS = 10;
// Inner products take rows × candidates² operations, and 1e11 of those take a few seconds.
const CANDIDATES = { least: 600, most: 2400, operations: 1e11 };
// A selection that takes over a quarter of its candidates had little choice, so more are drawn.
// Where the units are known, it starts with over twice as many as that.
const [LEAST_PER_UNIT, AMPLE_PER_UNIT] = [4, 8.5];

/** The first and the greatest number of candidates to try. */
function candidateCounts(
  rows: number,
  { candidates, units = 0 }: Options,
  rule: StopRule,
): number[] {
  const affordable = Math.min(CANDIDATES.most, Math.floor(Math.sqrt(CANDIDATES.operations / rows)));
  const most = Math.max(CANDIDATES.least, affordable, 2 * units);
  const knownUnits = rule.criterion === "units" && !rule.met ? rule.mostUnits : 0;
  const first = Math.max(CANDIDATES.least, Math.ceil(AMPLE_PER_UNIT * knownUnits));
  return [Math.min(first, most), most].map((count) => Math.min(candidates ?? count, rows));
}

/** Selects among a random share of the rows, and again among more if that proves too few. */
function* selectAmongRows(
  { workspace, random }: Problem,
  samples: Samples,
  settings: Omit<Basis, "centers"> & { smoothing: number },
  rule: StopRule,
  options: Options,
): Steps<Selected & { candidateRows: Int32Array }> {
  const { x, y } = samples;
  const [first, most] = candidateCounts(x.rows, options, rule);
  const size = termCount(x.columns, settings.degree) + most + y.columns;
  requireMemory(
    16 * size * (size + 2 * Math.min(rule.mostUnits, most)),
    `Selecting among ${counted(most, "candidate")}`,
    'Give fewer candidates or units, or use trainer "kmeans".',
  );
  const shuffled = random.sample(x.rows, most);
  const mark = workspace.mark();
  for (let count = first; ; workspace.release(mark)) {
    const candidateRows = shuffled.slice(0, count).sort();
    const basis = { ...settings, centers: pickRows(x, candidateRows) };
    const candidates = yield* candidatesOf(workspace, samples, basis);
    const selected = yield* selectUnits(candidates, settings.smoothing, rule);
    const { units, errors } = selected;
    const wantsMore = LEAST_PER_UNIT * units > count || (rule.met && !rule.met(errors[units]));
    if (count === most || !wantsMore) return { ...selected, candidateRows };
    count = 2 * units > count || 3 * count > most ? most : 2 * count;
  }
}

/** Outputs on rows that took no part in choosing the centers or their weights. */
function* crossValidate(
  { selection: { candidates }, units }: Selected,
  smoothing: number,
  { samples, groupOf }: Merged,
  groups: Groups,
  random: Random,
): Steps<Fit["heldOut"]> {
  const [rows, values]: number[][] = [[], []];
  for (const held of heldRows(groups, FOLDS, random)) {
    const outputs = yield* predictFold(candidates, pickSamples(samples, held), smoothing, units);
    rows.push(...held);
    outputs.data.forEach((value) => values.push(value));
  }
  const outputs = createMatrix(rows.length, samples.y.columns, Float64Array.from(values));
  return {
    method: "cross-validation",
    ...unmergeOutputs(groupOf, rows, { outputs, isByGroup: true }),
  };
}

/** For each merged row, the first of the user's rows that went into it. */
function firstSourceRows({ sourceRows }: Problem, { count, groupOf }: Merged): Float64Array {
  const first = new Float64Array(count).fill(Infinity);
  groupOf.forEach((group, row) => (first[group] = Math.min(first[group], sourceRows[row])));
  return first;
}

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  const { workspace, random } = problem;
  const merged = mergeRepeats(problem, problem.twins);
  const { samples, repairs } = merged;
  const { x, y } = samples;
  const groups = options.series ? runsOf(x.rows) : heldOutGroups(samples);
  const validates = x.rows >= FOLDS && groups.count > 1;
  const meansOf = meanErrors(problem, merged);
  const met = goalTest(problem, meansOf, options);
  const criterion = options.stop ?? (met || !validates ? "units" : "leave-one-out");
  const rule = { criterion, mostUnits: options.units ?? DEFAULT_MOST_UNITS, met };

  const kernels = [options.kernel ?? "gaussian"];
  // A width suits one kernel only, so a rival is tried only if neither is given.
  if (!options.kernel && !options.width) kernels.push("inverse-quadratic");
  const bound = kernels.map((kernel) => bindKernel(kernel, x.columns));
  const degree = options.degree ?? Math.max(bound[0].minDegree, 0);
  const given = options.smoothing ?? (met ? 0 : "auto");
  const { kernel, width, smoothing } = yield* tune(problem, samples, groups, {
    kernels: bound,
    degree,
    mostUnits: rule.mostUnits,
    width: options.width ?? (validates ? undefined : spacingOf(workspace, x)),
    smoothing: given !== "auto" ? given : validates ? undefined : 0,
  });

  const settings = { kernel, width, smoothing, degree };
  const uniform = yield* selectAmongRows(problem, samples, settings, rule, options);
  const { selection, units, errors, stopReason } = options.local
    ? yield* selectLocally(uniform.selection.candidates, smoothing, rule)
    : uniform;

  const losses = errors.slice(0, units + 1).map((each) => sum(meansOf(each)));
  for (const [step, loss] of losses.entries()) {
    yield { step, total: units, units: step, loss, snapshot: () => selection.network(step) };
  }
  const sourceRows = firstSourceRows(problem, merged);
  const leaveOneOutLoss = errors[units].press / (y.columns * totalWeight(samples));
  return {
    predictor: selection.network(units),
    heldOut: validates
      ? yield* crossValidate(uniform, smoothing, merged, groups, random)
      : undefined,
    stopReason,
    condition: pivotSpread(workspace, workspace.block(selection.triangularSystem(units).triangle)),
    repairs,
    details: {
      width,
      smoothing,
      candidates: uniform.candidateRows.length,
      leaveOneOutLoss: Number.isFinite(leaveOneOutLoss) ? leaveOneOutLoss : undefined,
      rows: selection.picks(units).map((pick) => sourceRows[uniform.candidateRows[pick]]),
      ratios: losses.slice(1).map((loss, k) => (losses[k] - loss) / losses[0]),
    },
  };
}

export const ols = defineTrainer({
  name: "ols",
  description: "Orthogonal least squares: picks rows as centers, the most useful first",
  options: olsOptions,
  usesRowOrder: ({ series }) => series,
  fit,
});

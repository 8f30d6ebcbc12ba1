// Under gradient training a unit that is not needed falls silent, in one of three ways, or joins another.
import { RbfError, type Matrix, type Model, type Network, type Problem } from "@rbf/core";
import {
  centersOf,
  columnOf,
  complete,
  distanceMatrix,
  extent,
  isLocal,
  kernelValue,
  layerOf,
  moments,
  NormalEquations,
  requireMemory,
  rowOf,
  sliceRows,
  weightsOf,
  type Workspace,
} from "@rbf/core/fitting";
import { mirrorUpper, problemFor, withWorkspace } from "@rbf/core/internal";
import { plainNetworkOf, type ModelData } from "./plain-network.js";

export type Fate = "moved-out" | "shrank" | "decayed" | "merged";

export interface RedundantUnit {
  /** Its index in the network. */
  readonly unit: number;
  readonly fate: Fate;
  /** For a merged unit, the stronger one that it has joined. */
  readonly partner?: number;
}

// Each fate is a limit that training only approaches, so these say how near counts as there: a share
// of the kernel's peak, a number of rows, a share of the target's deviation, and a cosine.
const FAINT_ACTIVATION = 0.1;
const FEWEST_ROWS_COVERED = 3;
const LEAST_CONTRIBUTION = 0.01;
const MERGED_COSINE = 0.95;
// Wide units all look alike, and with large weights their small differences do the fitting.
const MOST_UNSHARED_CONTRIBUTION = 0.05;

/** Whether each unit lies outside the rows' bounding box, and hardly reaches any of them. */
function findMovedOut(workspace: Workspace, network: Network, x: Matrix): boolean[] {
  const { kernel, widths } = network;
  const centers = centersOf(network);
  const box = Array.from({ length: x.columns }, (_, k) => extent(columnOf(x, k)));
  const rows = workspace.hold(x);
  return Array.from(widths, (width, unit) => {
    if (rowOf(centers, unit).every((value, k) => value >= box[k][0] && value <= box[k][1]))
      return false;
    const center = sliceRows(centers, unit, unit + 1);
    const [nearest] = workspace.scoped(() =>
      extent(distanceMatrix(workspace, rows, center, width).data),
    );
    return kernelValue(kernel, nearest) < FAINT_ACTIVATION * kernel.atZero;
  });
}

function labelUnits(problem: Problem, network: Network): RedundantUnit[] {
  const { workspace, x, y, weights } = problem;
  // With a bias as its first term, H'H holds the sum of each unit's activations too.
  requireMemory(16 * network.units ** 2, "Comparing every pair of units", "Use a smaller model.");
  const gram = complete(NormalEquations.of(workspace, problem, layerOf(network), 0)).gram();
  mirrorUpper(gram);
  const product = (a: number, b: number) => gram.data[(a + 1) * gram.columns + b + 1];
  const spreads = Array.from(
    { length: y.columns },
    (_, o) => moments(columnOf(y, o), weights).deviation || 1,
  );
  const contributions = Array.from(network.widths, (_, unit) => {
    const [, greatest] = extent(
      rowOf(weightsOf(network), unit).map((weight, o) => Math.abs(weight) / spreads[o]),
    );
    return greatest * Math.sqrt(product(unit, unit) / gram.data[0]);
  });
  const hasMovedOut = findMovedOut(workspace, network, x);

  const needed: number[] = [];
  const label = (unit: number): Omit<RedundantUnit, "unit"> | undefined => {
    if (hasMovedOut[unit]) return { fate: "moved-out" };
    if (!(gram.data[unit + 1] ** 2 / product(unit, unit) >= FEWEST_ROWS_COVERED))
      return { fate: "shrank" };
    if (contributions[unit] < LEAST_CONTRIBUTION) return { fate: "decayed" };
    const cosine = (other: number) =>
      product(unit, other) / Math.sqrt(product(unit, unit) * product(other, other));
    const [partner] = needed.toSorted((a, b) => cosine(b) - cosine(a));
    if (partner === undefined || cosine(partner) <= MERGED_COSINE) return undefined;
    const unshared = contributions[unit] * Math.sqrt(Math.max(1 - cosine(partner) ** 2, 0));
    return unshared < MOST_UNSHARED_CONTRIBUTION ? { fate: "merged", partner } : undefined;
  };
  const redundant: RedundantUnit[] = [];
  // The strongest come first, so that of two merged units the weaker is the spare.
  for (const unit of [...contributions.keys()].sort(
    (a, b) => contributions[b] - contributions[a],
  )) {
    const found = label(unit);
    if (found) redundant.push({ unit, ...found });
    else needed.push(unit);
  }
  return redundant.sort((a, b) => a.unit - b.unit);
}

/** The units that look redundant on this data, each with its fate. `pruneModel` tests which really are. */
export function findRedundantUnits(model: Model, data: ModelData): RedundantUnit[] {
  const network = plainNetworkOf(model, "judge its units");
  if (!isLocal(network.kernel)) {
    const message = `Cannot judge its units: kernel "${network.kernel.name}" does not fade with distance, so they cannot shrink or leave the data. Use pruneModel.`;
    throw new RbfError("unsupported", message);
  }
  return withWorkspace((workspace) => labelUnits(problemFor(workspace, model, data), network));
}

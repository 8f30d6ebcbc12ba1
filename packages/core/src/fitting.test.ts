import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as fitting from "./fitting.js";

const VALUES = `FactoredSystem KdTree LeastSquares NormalEquations activationMatrix bindKernel
  centerSpacing centersOf cholesky choleskyWithJitter columnOf complete copyMatrix
  createMatrix createNetwork dealFolds defineTrainer degreeOption distanceMatrix dot
  evaluateNetwork extent groupRepeats heldOutGroups isLocal kernelOption kernelValue kmeansCenters
  layerOf meanSquare median mergeRepeats minimizeLbfgs modelOption moments multiply
  overlapWidths pickRows pickSamples plateauTest range requireMemory rmsRadius rowOf
  rowsOption searchDownhill searchSimplex seedCenters sliceRows sliceSamples
  smoothingOption solveCholesky solveKernelSystem solveOutputWeights solveWithJitter
  squaredDistance subsample subtract sum termCount totalWeight transpose unitsOption
  unmergeOutputs visitNeighbors weightsOf widthOption`;
const TYPES = "Groups KernelSystem Layer LayerFit Merged Points Samples Steps Workspace";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("plugins get exactly these names", () => {
  expect(Object.keys(fitting).sort()).toEqual(VALUES.split(/\s+/));
  expect(
    read("fitting.ts")
      .match(/(?<=type (\{ )?)[A-Z]\w+/g)
      .sort(),
  ).toEqual(TYPES.split(" "));
});

test("the manual lists every one of those values, and no other", () => {
  const [, table] = read("../../../docs/plugins.md").match(/### Parts in[^|]*((?:\|.*\n)+)/);
  const listed = table.match(/(?<=`)\w+(?=`)/g);
  expect(listed.sort()).toEqual(Object.keys(fitting).sort());
});

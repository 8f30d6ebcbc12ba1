// What JavaScript can be timed on: our trainers, and npm's peers.
import { createRequire } from "node:module";
import { train, type Matrix, type Model } from "@rbf/core";
import { sliceRows } from "@rbf/core/fitting";
import { toRows } from "@rbf/core/internal";
import { kmeans as clusterRows } from "ml-kmeans";
import { registry } from "../registry.js";

interface Data {
  readonly x: Matrix;
  readonly y: Float64Array;
  readonly query: Matrix;
}

/** Anything done before `fit` and `predict` are called is not timed. */
export interface Method<Fitted = unknown> {
  fit(this: void): Fitted;
  predict(this: void, fitted: Fitted): ArrayLike<number>;
}

type Options = Record<string, unknown>;
type Interpolant = (row: number[]) => number[];

function ours({ x, y, query }: Data, { trainer, ...options }: Options): Method<Model<"number">> {
  return {
    fit: () => train(registry.trainer(trainer as string), { x, y }, options),
    predict: (model) => model.predict(query),
  };
}

export const methods: Record<string, (data: Data, options: Options) => Method> = {
  ours,

  oursOneByOne(data, options) {
    const rows = toRows(data.query);
    return {
      ...ours(data, options),
      predict: (model: Model<"number">) => rows.map((row) => model.predictOne(row)),
    };
  },

  oursFromFirstRows(data, { units, ...options }) {
    const count = units as number;
    return ours(data, {
      ...options,
      centers: sliceRows(data.x, 0, count),
      startWeights: Array.from({ length: count }, () => 0),
    });
  },

  npmRbf({ x, y, query }, { kernel, width }) {
    const interpolate = createRequire(import.meta.url)("rbf") as (
      ...parameters: unknown[]
    ) => Interpolant;
    const [points, values, rows] = [toRows(x), Array.from(y), toRows(query)];
    return {
      fit: () => interpolate(points, values, kernel, width),
      predict: (interpolant: Interpolant) => rows.map((row) => interpolant(row)[0]),
    };
  },

  /** Only the clustering is timed. Its centers are then judged by the fit that they allow. */
  mlKmeans({ x, y, query }, { units, ...options }) {
    const rows = toRows(x);
    return {
      fit: () => clusterRows(rows, units as number, { seed: 1 }).centroids,
      predict: (centers: number[][]) =>
        train(registry.trainer("sampled"), { x, y }, { ...options, centers }).predict(query),
    };
  },
};

import { train } from "@rbf/core";
import { checkKernel } from "@rbf/core/testing";
import { hermite } from "@rbf/datasets";
import { readTable } from "@rbf/datasets/read";
import { exportModel } from "@rbf/export";
import { predictFile } from "@rbf/jobs/files";
import { modelFigure, toSvg } from "@rbf/plot";
import { auto } from "@rbf/train-auto";
import { gradient } from "@rbf/train-gradient";
import { mran } from "@rbf/train-growing";
import { kmeans } from "@rbf/train-kmeans";
import { ols } from "@rbf/train-ols";

/** Calls into every library, so that a bundler can drop none of them. */
export async function useLibraries() {
  checkKernel("gaussian");
  const data = hermite({ samples: 40 });
  const models = [auto, gradient, mran, kmeans, ols].map((trainer) => train(trainer, data));
  const { table } = await readTable(new TextEncoder().encode("a,b\n1,2\n3,4\n"));
  const { value: header } = await predictFile(models[0], new Blob(["x0\n0\n"])).next();
  return {
    predicts: models.every((model) => Math.abs(model.predictOne([0]) - 1.1) < 0.5),
    reads: table.columns.length === 2,
    writes: new TextDecoder().decode(header).startsWith("x0,predicted_"),
    draws: toSvg(modelFigure("fit", models[0], data)).includes("<path"),
    exports: exportModel(models[3], { format: "onnx", includeRows: true }).length > 100,
  };
}

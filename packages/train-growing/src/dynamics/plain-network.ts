import { RbfError, type Model, type Network, type TableData, type TrainingData } from "@rbf/core";

/** Rows with targets. For a table, the target defaults to the model's. */
export type ModelData = TrainingData | Omit<TableData, "target">;

/** The model's network, if its units add up independently. `job` completes "Cannot …". */
export function plainNetworkOf(model: Model, job: string): Network {
  if (!model?.definition) {
    throw new RbfError(
      "bad-model",
      "The first argument is not a model. Train one, or read it with loadModel.",
    );
  }
  const { network, report } = model;
  if (network.kind === "network" && !network.normalized) return network;
  const reason =
    network.kind === "network"
      ? "is an average in which each unit changes the others' shares"
      : "is a blend of many small networks";
  const message = `Cannot ${job}: this ${report.trainer} model ${reason}. For a small model, train with ols or residual.`;
  throw new RbfError("unsupported", message);
}

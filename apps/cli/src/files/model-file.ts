import { isRbfError, loadModel, RbfError, type Model, type Registry } from "@rbf/core";
import { notify } from "../terminal/text.js";
import { nameOf, readBytes } from "./input.js";
import { writeOutput } from "./output.js";

// As JSON such a model would be over twice the size, and slow to open.
const MOST_BYTES_AS_JSON = 16e6;
const HOLDS_ROWS =
  "The saved model holds training rows, which anyone with the file can read. For one that does not, train auto or kmeans with --hide-rows.";

export async function readModel(path: string, registry: Registry): Promise<Model> {
  const bytes = await readBytes(path);
  try {
    return loadModel(bytes, registry);
  } catch (error) {
    if (!isRbfError(error)) throw error;
    const isTable = /\.(csv|tsv|xlsx|jsonl|geojson|parquet|arff|svm|gz)$/i.test(path);
    const message = isTable
      ? "This is a table, not a model. Name the model first, then the table."
      : error.message;
    throw new RbfError(error.code, `${nameOf(path)}: ${message}`, error);
  }
}

export interface SavedModel {
  readonly file: string;
  readonly format: "json" | "binary";
}

export async function writeModel(path: string, model: Model): Promise<SavedModel> {
  const bytes = model.toBytes();
  const isBinary = /\.(rbf|bin)$/i.test(path) || bytes.length > MOST_BYTES_AS_JSON;
  await writeOutput(path, [isBinary ? bytes : `${JSON.stringify(model)}\n`]);
  if (model.report.holdsRows) notify(HOLDS_ROWS);
  return { file: path, format: isBinary ? "binary" : "json" };
}

export function describeSaved({ file, format }: SavedModel): string {
  return `${file === "-" ? "to stdout" : file}${format === "binary" ? ", in the binary form" : ""}`;
}

// The Predictions download.
import { predictFile } from "@rbf/jobs/files";
import type { DataChoice, Download } from "../protocol.js";
import { dataFile } from "./data-file.js";
import { modelOf } from "./moment.js";

/** What `rbf predict --out predictions.csv` writes for a saved model and this data, and its notes. */
export async function predictions(model: Uint8Array, data: DataChoice): Promise<Download> {
  const { bytes, options, notices } = await dataFile(data);
  const parts: BlobPart[] = [];
  for await (const part of predictFile(modelOf(model), bytes, { ...options, format: "csv" }))
    parts.push(part as BlobPart);
  return { content: new Blob(parts), notices };
}

// The Predictions download.
import { tableToCsv, type ReadOptions } from "@rbf/datasets/read";
import { predictFile } from "@rbf/jobs/files";
import type { DataChoice, Download } from "../protocol.js";
import { modelOf } from "./moment.js";
import { loadSource } from "./sources.js";

/** What `rbf predict` writes for a saved model and a file, or a data set's file, and its notes. */
export async function predictions(model: Uint8Array, data: DataChoice): Promise<Download> {
  const [file, options]: [File, ReadOptions] =
    "file" in data
      ? [data.file, data.options]
      : [
          new File(
            [tableToCsv((await loadSource(data.dataset, data.options)).table)],
            data.dataset,
          ),
          {},
        ];
  const notices: string[] = [];
  const pieces = predictFile(modelOf(model), new Uint8Array(await file.arrayBuffer()), {
    ...options,
    fileName: file.name,
    onNotice: (notice) => notices.push(notice),
  });
  const parts: BlobPart[] = [];
  for await (const piece of pieces) parts.push(piece as Uint8Array<ArrayBuffer>);
  return { content: new Blob(parts), notices };
}

// The chosen data as a file, for the jobs that read one for a model.
import { tableToCsv } from "@rbf/datasets/read";
import type { ModelFileOptions } from "@rbf/jobs/files";
import type { DataChoice } from "../protocol.js";
import { loadSource } from "./sources.js";

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** The user's file, or what `rbf dataset` writes. Reading it with `options` fills `notices`. */
export async function dataFile(data: DataChoice) {
  const notices: string[] = [];
  const onNotice = (notice: string) => notices.push(notice);
  if ("file" in data) {
    const options: ModelFileOptions = { ...data.options, fileName: data.file.name, onNotice };
    return { bytes: await bytesOf(data.file), options, notices };
  }
  const { table } = await loadSource(data.dataset, data.options);
  const options: ModelFileOptions = { decimal: ".", fileName: data.dataset, onNotice };
  return { bytes: new TextEncoder().encode(tableToCsv(table)), options, notices };
}

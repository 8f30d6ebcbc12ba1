import type { Model, Table } from "@rbf/core";
import type { ReadOptions } from "@rbf/datasets/read";
import { readExamples, type ModelFileOptions } from "@rbf/jobs/files";
import { notify } from "../terminal/text.js";
import { readOptionsOf } from "./data-file.js";
import { nameOf, readBytes } from "./input.js";

export function modelFileOptions(path: string, flags: ReadOptions): ModelFileOptions {
  return { ...readOptionsOf(flags), fileName: nameOf(path), onNotice: notify };
}

/** A whole file of a model's inputs and targets. */
export async function readExamplesFor(
  model: Model,
  path: string,
  flags: ReadOptions,
): Promise<Table> {
  return readExamples(model, await readBytes(path), modelFileOptions(path, flags));
}

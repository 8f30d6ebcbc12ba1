// A file's name is a promise about its content, which other programs rely on.
import { extname } from "node:path";
import { RbfError } from "@rbf/core";

const NEVER_WRITTEN =
  /^\.(xls[xmb]?|ods|parquet|jsonl|ndjson|tiff?|shp|gpkg|nc|png|jpe?g|pdf|gz|zip)$/i;
const OTHER_ENDINGS = {
  table: { pattern: /^\.(svg|html?)$/i, usual: ".csv, .tsv or .json" },
  grid: { pattern: /^\.(svg|html?)$/i, usual: ".asc, .csv, .tsv or .json" },
  model: { pattern: /^\.(svg|html?|csv|tsv|onnx|py|c|m?js|glsl)$/i, usual: ".json or .rbf" },
};

export type OutputKind = keyof typeof OTHER_ENDINGS;

/** Refuses a name that belongs to another format. A name with no known ending is left alone. */
export function checkEnding(flag: string, path: string, kind: OutputKind): void {
  const ending = extname(path);
  const { pattern, usual } = OTHER_ENDINGS[kind];
  if (!NEVER_WRITTEN.test(ending) && !pattern.test(ending)) return;
  const message = `A ${kind} is not written as ${ending}. End ${flag} in ${usual}.`;
  throw new RbfError("bad-option", message);
}

import { readFileSync } from "node:fs";
import { readBatches, readTable } from "./index.js";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Each column's values, by name. */
export async function read(content, options?) {
  const { table } = await readTable(content, options);
  return Object.fromEntries(table.columns.map(({ name, values }) => [name, [...values]]));
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export const batches = (content, options?) => collect(readBatches(content, options));

export function* chunksOf(bytes, size) {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}

export const valuesOf = (all, j) => all.flatMap(({ table }) => [...table.columns[j].values]);

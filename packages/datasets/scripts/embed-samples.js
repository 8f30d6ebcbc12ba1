// Copies two small tables out of a large data package, so that users need not install it.
import { readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";

for (const name of ["penguins", "cars"]) {
  const source = new URL(import.meta.resolve(`@observablehq/sample-datasets/${name}.csv`));
  const { data } = Papa.parse(readFileSync(source, "utf8"), { skipEmptyLines: true });
  const license = readFileSync(new URL("LICENSE", source), "utf8");
  writeFileSync(
    new URL(`../src/${name}.generated.ts`, import.meta.url),
    `/*! From @observablehq/sample-datasets.\n${license}*/\n` +
      `export const rows: string[][] = ${JSON.stringify(data.slice(1))};\n`,
  );
}

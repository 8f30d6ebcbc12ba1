import { describeSchema, loadDataset, type Table } from "@rbf/core";
import { addOutFlag } from "../files/output.js";
import { writeTable, type RowBatch, type TableFlags } from "../files/table-output.js";
import type { Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { addSchemaFlags } from "../program/schema-flags.js";
import { notify } from "../terminal/text.js";

const ROWS_AT_ONCE = 2 ** 13;

function* batchesOf({ rows, columns }: Table): Generator<RowBatch> {
  const header = columns.map(({ name }) => name);
  const rowAt = (row: number) =>
    columns.map(({ type, values }) => (type === "date" ? new Date(values[row]) : values[row]));
  for (let start = 0; start < rows; start += ROWS_AT_ONCE) {
    const length = Math.min(ROWS_AT_ONCE, rows - start);
    yield { header, rows: Array.from({ length }, (_, i) => rowAt(start + i)) };
  }
}

export const define: Definition = async (command, args) => {
  const registry = await loadRegistry(args, ["@rbf/datasets"]);
  const names = registry.datasets.map(({ name }) => name);
  command
    .description("Write an example data set, with its target last. Each has flags of its own.")
    .argument("<name>", names.join(", "));
  addOutFlag(command, "where to write the table (default: stdout)", { kind: "table" });
  command
    .option("--json", "write a JSON list of records instead of CSV")
    .examples(
      "rbf dataset hermite | rbf train -",
      "rbf dataset franke --samples 2000 --noise 0.05 --out franke.csv",
      "rbf dataset spirals --help",
    );

  // A mistyped name is reported before its flags can be taken for unknown ones.
  const words = args.slice(args.indexOf("dataset") + 1);
  const name = /^[^-]/.test(words[0] ?? "") ? words[0] : words.find((word) => names.includes(word));
  const options = name ? describeSchema(registry.dataset(name).options) : [];
  const readOptions = addSchemaFlags(command, options, `Options of ${name}:`, name);
  command.action(async (chosen: string, flags: TableFlags) => {
    const dataset = registry.dataset(chosen);
    const table = await loadDataset(dataset, await readOptions(registry));
    if (dataset.credit) notify(`Data: ${dataset.credit}`);
    await writeTable(flags, batchesOf(table));
  });
};

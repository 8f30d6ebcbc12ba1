import type { Model } from "@rbf/core";
import { pickTableRows, range, type Cell } from "@rbf/core/fitting";
import type { Layout, ReadOptions, WriteOptions } from "@rbf/datasets/read";
import { addReadFlags, FILE_HELP } from "../files/data-file.js";
import { readQueriesFor } from "../files/model-data.js";
import { readModel } from "../files/model-file.js";
import { addOutFlag } from "../files/output.js";
import {
  freshName,
  tableFormat,
  writeTable,
  type RowBatch,
  type TableFlags,
} from "../files/table-output.js";
import type { Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import {
  addResultFlags,
  resultColumns,
  rowsAtOnce,
  type ResultFlags,
} from "../prediction/results.js";

type PredictFlags = ReadOptions & TableFlags & ResultFlags;

/** Whoever saved a file with semicolons has a spreadsheet that expects them back. */
function spellingFor({ delimiter, decimal }: Layout): WriteOptions {
  return delimiter === ";" || decimal === "," ? { delimiter: ";", decimal } : {};
}

/** A number where that loses nothing: 007 and long serial numbers stay text. */
function jsonValue(text: string): Cell {
  const isNumber = /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d\d?)?$/i.test(text);
  return isNumber ? Number(text) : text === "" ? null : text;
}

async function* predictions(
  model: Model,
  path: string,
  flags: PredictFlags,
): AsyncGenerator<RowBatch> {
  const results = resultColumns(model, flags);
  const step = rowsAtOnce(model);
  for await (const { table, header, cells, layout } of readQueriesFor(model, path, flags)) {
    const names = [...header, ...results.names.map((name) => freshName(name, header))];
    const all: Cell[][] =
      tableFormat(flags) === "json" ? cells().map((row) => row.map(jsonValue)) : cells();
    for (let start = 0; start === 0 || start < table.rows; start += step) {
      const rows = all.slice(start, start + step);
      const picked = range(rows.length).map((row) => start + row);
      results.append(rows, table.rows > step ? pickTableRows(table, picked) : table);
      yield { header: names, rows, spelling: spellingFor(layout) };
    }
  }
}

export const define: Definition = (command, args) => {
  command
    .description("Write every row of a table, of any size, with the model's prediction after it.")
    .argument("<model>", "a file saved by rbf train")
    .argument("<file>", FILE_HELP);
  addOutFlag(command, "where to write the table (default: stdout)", { kind: "table" });
  addResultFlags(command);
  addReadFlags(command);
  command
    .option("--json", "write a JSON list of records instead of CSV")
    .examples(
      "rbf predict model.json new.csv --out predicted.csv",
      "rbf predict model.json new.csv --interval 0.95 --outside",
      "cat new.csv | rbf predict classifier.json - --probabilities",
    )
    .action(async (modelPath: string, path: string, flags: PredictFlags) => {
      const model = await readModel(modelPath, await loadRegistry(args, []));
      await writeTable(flags, predictions(model, path, flags));
    });
};

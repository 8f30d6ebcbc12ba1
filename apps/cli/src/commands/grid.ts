import { RbfError, type Model, type Table } from "@rbf/core";
import { counted, findColumn, type Cell } from "@rbf/core/internal";
import { formatNames, resultColumns, rowsAtOnce, type ResultOptions } from "@rbf/jobs";
import { Option } from "commander";
import { readModel } from "../files/model-file.js";
import { addOutFlag, writeOutput } from "../files/output.js";
import { writeTable, type RowBatch, type TableFlags } from "../files/table-output.js";
import { asciiGrid } from "../mapping/ascii-grid.js";
import { gridTable, layAxes, readHeld, type Axis, type GridFlags } from "../mapping/axes.js";
import { addResultFlags } from "../prediction/result-flags.js";
import { choiceOption, type Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { positiveNumber, wholeNumber } from "../program/values.js";
import { notify } from "../terminal/text.js";

interface Flags extends GridFlags, TableFlags, ResultOptions {
  readonly format?: "csv" | "asc";
  readonly target?: string;
  readonly mask?: boolean;
}

function* gridRows(
  model: Model,
  axes: readonly Axis[],
  tables: Iterable<Table>,
  flags: Flags,
): Generator<RowBatch> {
  const results = resultColumns(model, flags);
  const names = axes.map(({ input }) => input.name);
  for (const table of tables) {
    const columns = names.map((name) => findColumn(table, name));
    const rows = Array.from({ length: table.rows }, (_, i): Cell[] =>
      columns.map(({ type, values }) => (type === "date" ? new Date(values[i]) : values[i])),
    );
    results.append(rows, table);
    const outside = flags.mask ? model.isOutside(table) : [];
    yield { header: [...names, ...results.names], rows: rows.filter((_, i) => !outside[i]) };
  }
}

async function run(model: Model, flags: Flags): Promise<void> {
  const isMap = (flags.format ?? /\.(asc)$/i.exec(flags.out ?? "")?.[1].toLowerCase()) === "asc";
  const strays = isMap
    ? (["interval", "probabilities", "outside", "json"] as const)
    : (["target"] as const);
  const stray = strays.find((name) => flags[name]);
  if (stray) {
    const message = `--${stray} does not apply to ${isMap ? "an ASCII grid, which has one value a cell" : "CSV, which has every target"}. Leave it out, or change --format.`;
    throw new RbfError("bad-option", message);
  }
  const axes = layAxes(model, flags, isMap);
  const held = readHeld(model, flags.at);
  const typical = model.definition.columns
    .filter((input) => !held.has(input) && !axes.some((axis) => axis.input === input))
    .map(({ name }) => name);
  if (typical.length > 0) {
    notify(`Held at their training averages: ${formatNames(typical)}. Set any with --at.`);
  }
  const total = axes.reduce((product, { count }) => product * count, 1);
  function* tables() {
    const step = rowsAtOnce(model);
    for (let first = 0; first < total; first += step) {
      const rows = Math.min(step, total - first);
      yield gridTable(model, axes, held, { first, rows, fromTop: isMap });
    }
  }
  await (isMap
    ? writeOutput(flags.out, asciiGrid(model, axes, tables(), flags))
    : writeTable(flags, gridRows(model, axes, tables(), flags)));
  const size = axes.map(({ input, count }) => `${count} along ${input.name}`).join(", ");
  notify(`The grid has ${counted(total, "point")}: ${size}.`);
}

export const define: Definition = (command, args) => {
  const cellSize = new Option("--cell-size <number>", "the distance between points");
  command
    .description("Evaluate a model over a regular grid, as CSV or as an ESRI ASCII grid for a GIS.")
    .argument("<model>", "a file saved by rbf train")
    .option("--inputs <column...>", "the axes, east then north (default: all, if three or fewer)")
    .option("--range <name=low:high...>", "the ends of an axis (default: the training data's)")
    .option("--at <name=value...>", "where to hold another input (default: its average)")
    .option("--size <points>", "points along each axis, or a map's longer one", wholeNumber(2))
    .addOption(cellSize.argParser(positiveNumber).conflicts("size"))
    .option("--mask", "leave out the points that are outside the training data")
    .addOption(choiceOption("--format <format>", "by default, as --out ends", ["csv", "asc"]))
    .option("-t, --target <column>", "which of several targets an ASCII grid holds");
  addOutFlag(command, "where to write the grid (default: stdout)", { kind: "grid" });
  addResultFlags(command);
  command
    .option("--json", "write a JSON list of records instead of CSV")
    .examples(
      "rbf grid zinc.json --cell-size 20 --mask --out zinc.asc",
      "rbf grid zinc.json --cell-size 20 --deviation --out deviation.asc",
      "rbf grid model.json --inputs age water --range age=1:90 --at cement=300 --size 50",
    )
    .action(async (path: string, flags: Flags) =>
      run(await readModel(path, await loadRegistry(args, [])), flags),
    );
};

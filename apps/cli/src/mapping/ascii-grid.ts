// The ESRI ASCII grid: a header, then a line of values for each row of cells, from the north.
import { RbfError, type Model, type Table } from "@rbf/core";
import { columnOf } from "@rbf/core/fitting";
import { counted, findName, suggest } from "@rbf/core/internal";
import { checkResultOptions } from "@rbf/jobs";
import { notify } from "../terminal/text.js";
import { valueAt, type Axis } from "./axes.js";

// Readers hold these grids as float32, whose lowest value no prediction is likely to have.
const NO_DATA = "-3.4028234663852886e+38";
const NO_CLASS = "-9999";

interface CellOptions {
  readonly target?: string;
  /** The cells hold the fit's standard deviation, in place of its prediction. */
  readonly deviation?: boolean;
  readonly mask?: boolean;
}

function outputIndex({ targetNames }: Model, target?: string): number {
  if (target !== undefined) return findName(targetNames, target, "target");
  if (targetNames.length === 1) return 0;
  const message = `An ASCII grid holds one of the model's targets; name it with --target. ${suggest("", targetNames)}`;
  throw new RbfError("bad-option", message);
}

/** Gives the text of each cell: a value, or the number of a class. */
function cellWriter(model: Model, { target, deviation }: CellOptions): (table: Table) => string[] {
  const output = outputIndex(model, target);
  const { classes } = model;
  // Without a decimal point anywhere, GDAL would take the grid for whole numbers.
  const written = (value: number) => (Number.isInteger(value) ? value.toFixed(1) : String(value));
  if (deviation) {
    checkResultOptions(model, { deviation });
    const pick = (row: number | number[]) => written([row].flat()[output]);
    return (table) => Array.from<number | number[], string>(model.predictDeviation(table), pick);
  }
  if (!classes) return (table) => Array.from(columnOf(model.outputs(table), output), written);
  const areCodes = classes.every(Number.isInteger);
  const codes = new Map(classes.map((label, i) => [label, String(areCodes ? label : i + 1)]));
  if (!areCodes) {
    notify(`Cell values: ${classes.map((label, i) => `${i + 1} = ${label}`).join(", ")}.`);
  }
  return (table) => (model as Model<"class">).predict(table).map((label) => codes.get(label)!);
}

/** `tables` hold the cells' centers in the order of the file. */
export function* asciiGrid(
  model: Model,
  axes: readonly Axis[],
  tables: Iterable<Table>,
  options: CellOptions,
): Generator<string> {
  if (axes.length !== 2) {
    const message = `An ASCII grid has two axes, and this one has ${counted(axes.length, "axis", "axes")}. Name two with --inputs, or write CSV.`;
    throw new RbfError("bad-option", message);
  }
  const [east, north] = axes;
  const cellsOf = cellWriter(model, options);
  const noData = model.classes ? NO_CLASS : NO_DATA;
  const header = {
    ncols: east.count,
    nrows: north.count,
    xllcorner: valueAt(east, -0.5),
    yllcorner: valueAt(north, -0.5),
    cellsize: east.step,
    NODATA_value: noData,
  };
  yield Object.entries(header)
    .map(([key, value]) => `${key} ${value}\n`)
    .join("");
  let written = 0;
  for (const table of tables) {
    const outside = options.mask ? model.isOutside(table) : [];
    yield cellsOf(table)
      .map((cell, i) => (outside[i] ? noData : cell) + (++written % east.count ? " " : "\n"))
      .join("");
  }
}

// The columns that a model adds to a table.
import { RbfError, type Model, type Table } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";

// About a tenth of a second, after which Ctrl-C is heard and the rows can be written.
const KERNEL_VALUES_AT_ONCE = 3e7;
const MOST_ROWS_AT_ONCE = 2 ** 14;
// A row meets only a few patches, however many there are.
const PATCH_ROWS_AT_ONCE = 2 ** 18;
const FEWEST_ROWS_AT_ONCE = 2 ** 10;
export const DEFAULT_LEVEL = 0.9;

export interface ResultOptions {
  /** Adds the ends of an interval at this level, or at 0.9. */
  readonly interval?: number | true;
  /** Adds the standard deviation of the fit itself. */
  readonly deviation?: boolean;
  /** Adds the probability of each class. */
  readonly probabilities?: boolean;
  /** Adds whether the row lies outside the training data. */
  readonly outside?: boolean;
}

/** A value or a list of values for each row. */
type Values = ArrayLike<Cell | readonly Cell[]>;

export function rowsAtOnce({ report, network }: Model): number {
  if (network.kind === "patches") return PATCH_ROWS_AT_ONCE;
  const rows = Math.floor(KERNEL_VALUES_AT_ONCE / report.units);
  return Math.max(FEWEST_ROWS_AT_ONCE, Math.min(rows, MOST_ROWS_AT_ONCE));
}

export function checkResultOptions(
  model: Model,
  { interval, deviation, probabilities }: ResultOptions,
): void {
  const forNumbers = interval ? "interval" : deviation && "deviation";
  if (model.classes ? forNumbers : probabilities) {
    const message = model.classes
      ? `Option "${forNumbers}" is for numbers, and this model predicts classes. Use option "probabilities".`
      : 'Option "probabilities" is for classes, and this model predicts numbers. Use option "interval".';
    throw new RbfError("bad-option", message);
  }
  if ((forNumbers || probabilities) && !model.isCalibrated) {
    const wanted = forNumbers ? `${forNumbers}s` : "probabilities";
    const message = `This model has no errors on unseen rows to base ${wanted} on. Train it again with --uncertainty, or uncertainty: true.`;
    throw new RbfError("unsupported", message);
  }
}

export function resultColumns(model: Model, options: ResultOptions) {
  checkResultOptions(model, options);
  const { interval, deviation, probabilities, outside } = options;
  const named = (prefix: string, names: readonly Cell[] = model.targetNames) =>
    names.map((name) => `${prefix}_${String(name)}`);

  /** A target that was a column of dates is predicted as milliseconds. */
  function withDates(values: Values): Values {
    const isDate = model.targetColumns.map(({ type }) => type === "date");
    if (!isDate.includes(true)) return values;
    const cellOf = (value: Cell, j: number) =>
      isDate[j] ? new Date(Math.round(Number(value))) : value;
    return Array.from(values, (row) => [row].flat().map(cellOf));
  }

  function predictions(table: Table): Values[] {
    if (!interval) return [model.predict(table)];
    const level = interval === true ? DEFAULT_LEVEL : interval;
    const { prediction, lower, upper } = model.predictInterval(table, { level });
    return [prediction, lower, upper];
  }

  return {
    names: [
      ...named("predicted"),
      ...(interval ? [...named("lower"), ...named("upper")] : []),
      ...(deviation ? named("deviation") : []),
      ...(probabilities ? named("probability", model.classes) : []),
      ...(outside ? ["outside"] : []),
    ],
    /** Adds the results for `table` to the end of each of its `rows`. */
    append(rows: Cell[][], table: Table): void {
      const parts = predictions(table).map(withDates);
      if (deviation) parts.push(model.predictDeviation(table));
      if (probabilities) parts.push(model.predictProbabilities(table));
      if (outside) parts.push(model.isOutside(table));
      for (const values of parts) {
        rows.forEach((row, i) => {
          const value = values[i];
          if (Array.isArray(value)) row.push(...(value as Cell[]));
          else row.push(value as Cell);
        });
      }
    },
  };
}

import { RbfError, type DateOrder, type KnownColumn } from "@rbf/core";

export type DecimalMark = "." | ",";

/** What to do where a file does not speak for itself. Column names match in any letter case. */
export interface ReadOptions {
  /** One character, or `"tab"`, or `"space"` for any run of spaces and tabs. */
  readonly delimiter?: string;
  /** The decimal mark. The other mark may then separate thousands. */
  readonly decimal?: DecimalMark;
  /** The order of day, month and year in dates such as 03/04/2020. */
  readonly dateOrder?: DateOrder;
  /** The line that holds the column names, from 1, or 0 if there is none. */
  readonly header?: number;
  /** A workbook's sheet, by name or by number from 1. By default the first with a table. */
  readonly sheet?: string | number;
  /** The text's encoding, such as `"windows-1252"`. */
  readonly encoding?: string;
  /** Codes that mark an empty cell, such as -999, besides the usual ones. */
  readonly missing?: readonly (string | number)[];
  /** Columns to read as text, exactly as written: "NA" is then a label, and letter case counts. */
  readonly text?: readonly string[];
  /**
   * The columns that are expected, such as a model's. They are read by their types, units and missing
   * codes, and every row under the header is kept, even an empty one. With no header they are
   * the file's first columns, in order.
   */
  readonly columns?: readonly KnownColumn[];
  /** Columns that will not be used. They stay text, so nothing in them is an error. */
  readonly ignore?: readonly string[];
  /** The only columns that will be used. The others stay text. */
  readonly only?: readonly string[];
  /** How much of the file makes each batch after the first; by default 128 kB. */
  readonly batchBytes?: number;
}

export function checkOptions(options: ReadOptions): void {
  const { delimiter, decimal, dateOrder, header, batchBytes } = options;
  const check = (option: string, value: string | number | undefined, form: RegExp, use: string) => {
    if (value === undefined || form.test(String(value))) return;
    throw new RbfError("bad-option", `Option "${option}" cannot be "${value}". Use ${use}.`, {
      option,
    });
  };
  check("delimiter", delimiter, /^([^"\r\n]|tab|\\t|space)$/, 'one character, "tab" or "space"');
  check("decimal", decimal, /^[.,]$/, '"." or ","');
  check("dateOrder", dateOrder, /^(dmy|mdy|ymd)$/, '"dmy", "mdy" or "ymd"');
  check("header", header, /^\d+$/, "a line number, or 0 for no header");
  check("batchBytes", batchBytes, /^[1-9]\d{0,7}$/, "a whole number of bytes below 100 million");
}

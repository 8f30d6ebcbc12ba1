// Tables from files, and the flags that settle how one is read.
import { readTable, type ReadOptions, type TableFile } from "@rbf/datasets/read";
import { Option } from "commander";
import { choiceOption, type RbfCommand } from "../program/command.js";
import { wholeNumber } from "../program/values.js";
import { notify } from "../terminal/text.js";
import { readBytes } from "./input.js";

export const FILE_HELP =
  'a table: CSV or other text, Parquet, xlsx, JSON, GeoJSON, GeoEAS, ARFF or LIBSVM, gzipped or not; "-" for stdin';

export function addReadFlags(command: RbfCommand): void {
  const flags = [
    new Option("--missing <code...>", "codes that mark an empty cell, such as -999"),
    new Option("--text <column...>", "columns that hold categories, even if written as numbers"),
    new Option("--delimiter <character>", 'what separates the cells; also "tab" or "space"'),
    choiceOption("--decimal <mark>", "the decimal mark", [".", ","]),
    choiceOption("--date-order <order>", "how to read 03/04/2020", ["dmy", "mdy", "ymd"]),
    new Option("--header <line>", "the line with the names; 0 for none").argParser(wholeNumber(0)),
    new Option("--sheet <name>", "a workbook's sheet, by name or number"),
    new Option("--encoding <name>", "the text's encoding, such as windows-1252"),
  ];
  for (const flag of flags) command.addOption(flag.helpGroup("Reading the table:"));
}

/** `a,b` may be one column or two, which is not known until the header has been read. */
export function possibleNames(given: readonly string[]): string[] {
  return given.flatMap((name) => [name, ...name.split(",")]);
}

/** The reader's options among a command's flags. */
export function readOptionsOf(flags: ReadOptions): ReadOptions {
  const { delimiter, decimal, dateOrder, header, sheet, encoding } = flags;
  const text = flags.text && possibleNames(flags.text);
  // -9,99 is one code, and -1,-9.99 two.
  const missing = flags.missing?.flatMap((code) =>
    /^-?\d+,\d+$/.test(String(code)) ? code : String(code).split(","),
  );
  return { delimiter, decimal, dateOrder, header, sheet, encoding, missing, text };
}

export async function readDataFile(path: string, options: ReadOptions): Promise<TableFile> {
  const file = await readTable(await readBytes(path), options);
  notify(...file.notices);
  return file;
}

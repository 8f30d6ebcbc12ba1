// Flags, their help and their values, all from an options schema.
import { describeValues, type JsonSchema, type OptionDescription, type Registry } from "@rbf/core";
import { parseOptionText } from "@rbf/core/internal";
import { Option } from "commander";
import { readDataFile } from "../files/data-file.js";
import { readModel } from "../files/model-file.js";
import { kebabCase, type RbfCommand } from "./command.js";

/** Gives the options that the command line set, ready for the library. */
export type OptionReader = (registry: Registry) => Promise<Record<string, unknown>>;

const FORMATS: Record<string, { placeholder: string; takes: string }> = {
  kernel: { placeholder: "name", takes: 'a name from "rbf list kernels"' },
  model: { placeholder: "model", takes: "a model file" },
  rows: { placeholder: "file", takes: "a table with the input columns, or rows as JSON" },
};

function placeholderOf({ format = "", type, prefixItems, enum: choices }: JsonSchema): string {
  if (FORMATS[format]) return FORMATS[format].placeholder;
  if (type === "array") return prefixItems?.map((_, i) => "abcdefgh"[i]).join(",") ?? "a,b,…";
  if (type === "object") return "name=value,…";
  return choices ? "choice" : type === "integer" ? "n" : type === "number" ? "number" : "value";
}

function helpOf(option: JsonSchema): string {
  const isPlain = option.type === "boolean" || option.type === "object" || option.prefixItems;
  const takes = FORMATS[option.format ?? ""]?.takes ?? (isPlain ? "" : describeValues(option));
  const fallback = [option.default].flat().filter((value) => typeof value !== "object");
  const facts = [takes, option.default === undefined ? "" : `default: ${fallback.join(",")}`];
  const note = facts.filter(Boolean).join("; ").replaceAll('"', "");
  return [option.description?.replace(/\.$/, ""), note && `(${note})`].filter(Boolean).join(" ");
}

async function valueOf(given: string | boolean, option: JsonSchema, registry: Registry) {
  if (typeof given === "boolean") return given;
  if (option.format === "kernel") return registry.kernel(given);
  if (option.format === "model") return readModel(given, registry);
  if (option.format === "rows" && !given.startsWith("["))
    return (await readDataFile(given, {})).table;
  return parseOptionText(given, option);
}

/**
 * Adds a flag for each option, under a heading. Where the command has that flag already, the
 * option's flag starts with its `owner`'s name.
 */
export function addSchemaFlags(
  command: RbfCommand,
  options: readonly OptionDescription[],
  heading: string,
  owner = "",
): OptionReader {
  const flags = options.map((option) => {
    const isTaken = command.flagFor(option.name) !== undefined || option.name === "help";
    const name = kebabCase(isTaken ? `${owner}-${option.name}` : option.name);
    command.flagNames.set(option.name, `--${name}`);
    const isSwitch = option.type === "boolean";
    const usage = isSwitch ? `--${name}` : `--${name} <${placeholderOf(option)}>`;
    const flag = new Option(usage, helpOf(option)).helpGroup(heading);
    if (option.type === "array" || option.type === "object") {
      flag.argParser((text, earlier?: string) => (earlier ? `${earlier},${text}` : text));
    }
    command.addOption(flag);
    if (isSwitch) {
      const opposite = new Option(`--no-${name}`, `The opposite of --${name}`).helpGroup(heading);
      command.addOption(opposite.hideHelp(option.default === false));
    }
    return { option, key: flag.attributeName() };
  });

  return async (registry) => {
    const values: Record<string, unknown> = {};
    for (const { option, key } of flags) {
      const given = command.getOptionValue(key) as string | boolean | undefined;
      if (given !== undefined) values[option.name] = await valueOf(given, option, registry);
    }
    return values;
  };
}

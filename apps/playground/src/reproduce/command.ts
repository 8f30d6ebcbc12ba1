import type { OptionDescription } from "@rbf/core";
import type { Values } from "../protocol.js";
import type { Recipe } from "./recipe.js";

const LINE_LENGTH = 34;

/** One word of a POSIX shell, whatever the text holds. */
function word(text: string): string {
  return /^[\w.,:=+/-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

function flag(name: string, value: unknown, isRows = false): string {
  const key = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (typeof value === "boolean") return word(`--${value ? "" : "no-"}${key}`);
  const isFlat = !isRows && Array.isArray(value) && !value.some(Array.isArray);
  const text = isFlat
    ? value.map(String).join()
    : typeof value === "string"
      ? value
      : JSON.stringify(value);
  // After "=", a value that starts with a dash is not taken for a flag.
  return `${word(`--${key}`)}${text.startsWith("-") ? "=" : " "}${word(text)}`;
}

function flags(values: Values, known: readonly OptionDescription[] = []): string[] {
  const isRows = (name: string) =>
    known.some((option) => option.name === name && option.format === "rows");
  return Object.entries(values).map(([name, value]) => flag(name, value, isRows(name)));
}

export function commandFor({
  data,
  target,
  ignore,
  holdsOut,
  trainer,
  options,
  plugins,
}: Recipe): string {
  const start =
    "dataset" in data
      ? `${["rbf dataset", word(data.dataset), ...flags(data.options)].join(" ")} |\n  rbf train -`
      : `rbf train ${word(data.file.replace(/^-/, "./-"))}`;
  // The reader's lists take a flag for each item, since an item may hold a comma.
  const reading = Object.entries("file" in data ? data.options : {}).flatMap(([name, value]) =>
    [value].flat().map((item) => flag(name, item)),
  );
  const words = [
    ...reading,
    ...target.map((name) => flag("target", name)),
    ...ignore.map((name) => flag("ignore", name)),
    ...(holdsOut ? ["--hold-out"] : []),
    ...plugins.map(({ specifier }) => flag("plugin", specifier)),
    flag("trainer", trainer.name),
    ...flags(options, trainer.options),
    "--out model.json",
  ];
  return words.reduce((command, next) => {
    const isFull = command.length - command.lastIndexOf("\n") + next.length > LINE_LENGTH;
    return `${command}${isFull ? " \\\n  " : " "}${next}`;
  }, start);
}

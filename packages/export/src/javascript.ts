import type { ModelDefinition } from "@rbf/core";
import {
  DECIMAL,
  DECIMAL_NUMBER,
  EMPTY_AMONG_NUMBERS,
  EMPTY_TEXTS,
  PRINTED_NUMBER,
} from "@rbf/core/internal";
import { describeColumn, resultCount, takesEmptyInLists } from "./columns.js";
import { braces, printBody, printList, variablesOf, type Syntax } from "./printer.js";
import { buildRoutine } from "./routine.js";

const syntax: Syntax = {
  ...braces,
  number: String,
  tableName: (name) => name.toUpperCase(),
  call: (name, terms) => `Math.${name === "power" ? "pow" : name}(${terms.join(", ")})`,
  loop: (...parts) => braces.loop(...parts).replace("int", "let"),
};

/** In ASCII, and safe inside a script element. */
const escaped = (source: string) =>
  source.replace(
    /[^ -~]|[<>]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const literal = (value: unknown) => escaped(JSON.stringify(value));
const pattern = (expression: RegExp) => escaped(String(expression));

export function toJavaScript(definition: ModelDefinition): string {
  const { columns, target } = definition;
  const routine = buildRoutine(definition);
  const tables = Array.from(
    routine.tables,
    ([name, { values }]) =>
      `const ${syntax.tableName(name)} = new Float64Array([${printList(values, String, "  ")}]);`,
  );
  const variables = variablesOf(routine.statements);
  const locals = [
    ...Array.from(
      routine.arrays,
      ([name, length]) => `  const ${name} = new Float64Array(${length});`,
    ),
    ...(variables.length > 0 ? [`  let ${variables.join(", ")};`] : []),
  ];
  const one = resultCount(target) === 1 ? "outputs[0]" : "outputs";
  const result = target.classes ? "classes[outputs.indexOf(Math.max(...outputs))]" : one;
  return String.raw`// A radial basis function network. It has no dependencies.

export const columns = [
${columns.map((column) => `  ${literal(describeColumn(column))},`).join("\n")}
];
export const targets = ${literal(target.names)};
${target.classes ? `export const classes = ${literal(target.classes)};\n` : ""}
/** Takes the columns' values in order, or a record, which may have empty cells. */
export function predict(row) {
  const outputs = evaluate(readRow(typeof row === "object" ? row : [row]));
  return ${result};
}

const emptyTexts = ${literal(EMPTY_TEXTS)};
const tidy = (label) => label.normalize("NFKC").trim().replace(/\s+/g, " ");
const spellings = columns.map(({ levels = [] }) => {
  const texts = levels.map(tidy);
  const values = texts.map((text) => (${pattern(DECIMAL_NUMBER)}.test(text) ? Number(text) : NaN));
  return { texts, keys: texts.map((text) => text.toLowerCase()), values };
});

/** The level spelled so, or else the only one in another letter case, or of that number. */
function findLevel({ texts, keys, values }, text) {
  const only = (list, item) => (list.indexOf(item) === list.lastIndexOf(item) ? list.indexOf(item) : -1);
  if (texts.includes(text)) return texts.indexOf(text);
  if (keys.includes(text.toLowerCase())) return only(keys, text.toLowerCase());
  return ${pattern(PRINTED_NUMBER)}.test(text) ? only(values, Number(text)) : -1;
}

function readNumber(text, unit = "") {
  const bare = text.replace(/^[^\d.]+|[^\d.]+\d?$/g, (end) => end.replace(unit, "").trim());
  return ${pattern(DECIMAL)}.test(bare) ? Number(bare) : NaN;
}

/** ISO 8601. A time with no zone is UTC. */
function readDate(text) {
  const parts = /^\d{4}-\d\d(?:-\d\d([T ]\d\d:[\d:.]+)?)?( ?(?:Z|UTC|[+-]\d\d:?\d\d))?$/.exec(text);
  return parts ? Date.parse(parts[1] && !parts[2] ? text + "Z" : text) : NaN;
}

function readRow(row) {
  const inOrder = Array.isArray(row) || ArrayBuffer.isView(row);
  if (inOrder && row.length !== columns.length) {
    throw new RangeError("Expected " + columns.length + " inputs, got " + row.length + ".");
  }
  return columns.map(({ name, type, fill, levels, unit, missing = [] }, j) => {
    if (!inOrder && !Object.hasOwn(row, name)) throw new RangeError("The row lacks " + name + ".");
    const cell = row[inOrder ? j : name];
    if (!levels && (typeof cell === "number" || cell instanceof Date) && Number.isFinite(+cell)) return +cell;
    const text = String(cell ?? "").trim();
    const isLevel = typeof cell === "string" && levels?.includes(text);
    const empty = missing.includes(text) || (emptyTexts.includes(text) && !isLevel);
    if (levels) return empty ? -1 : findLevel(spellings[j], tidy(text));
    if (${takesEmptyInLists(columns) ? "" : "!inOrder && "}(empty || ${pattern(EMPTY_AMONG_NUMBERS)}.test(text))) return fill;
    const value = type === "date" ? readDate(text) : readNumber(text, unit);
    if (Number.isFinite(value)) return value;
    throw new RangeError(name + ": " + text + " is not a " + type + (unit ? " in " + unit : "") + ".");
  });
}

/** The outputs, or the classes' scores, for inputs that are already numbers. */
export function evaluate(inputs) {
  const outputs = new Array(${resultCount(target)});
${locals.join("\n")}
${printBody(routine, syntax)}
  return outputs;
}

${tables.join("\n")}
`;
}

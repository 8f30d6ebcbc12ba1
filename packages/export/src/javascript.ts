import type { ModelDefinition } from "@rbf/core";
import { EMPTY_TEXTS } from "@rbf/core/fitting";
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
function literal(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]|[<>]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function toJavaScript(definition: ModelDefinition): string {
  const { columns, target, predictor } = definition;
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
  const one = predictor.outputs === 1 ? "outputs[0]" : "outputs";
  const result = target.classes ? "classes[outputs.indexOf(Math.max(...outputs))]" : one;
  return String.raw`// A radial basis function network. It has no dependencies.

export const columns = [
${columns.map((column) => `  ${literal({ ...column, shares: undefined })},`).join("\n")}
];
export const targets = ${literal(target.names)};
${target.classes ? `export const classes = ${literal(target.classes)};\n` : ""}
/** Takes the columns' values in order, or a record, which may have empty cells. */
export function predict(row) {
  const outputs = evaluate(readRow(typeof row === "object" ? row : [row]));
  return ${result};
}

const emptyTexts = ${literal(EMPTY_TEXTS)};

function readRow(row) {
  const inOrder = Array.isArray(row) || ArrayBuffer.isView(row);
  if (inOrder && row.length !== columns.length) {
    throw new RangeError("Expected " + columns.length + " inputs, got " + row.length + ".");
  }
  const key = (label) => String(label).normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return columns.map(({ name, type, fill, levels }, j) => {
    if (!inOrder && !Object.hasOwn(row, name)) throw new RangeError("The row lacks " + name + ".");
    const cell = row[inOrder ? j : name];
    const empty = emptyTexts.includes(String(cell ?? "").trim());
    if (levels) return empty ? -1 : levels.map(key).indexOf(key(cell));
    if (empty && !inOrder) return fill;
    const isDate = type === "date" && typeof cell === "string";
    const value = isDate ? Date.parse(/:[\d.]+$/.test(cell) && !/[+-]\d\d:\d\d$/.test(cell) ? cell + "Z" : cell) : Number(cell);
    if (empty || !Number.isFinite(value)) throw new RangeError(name + " is not a " + type + ".");
    return value;
  });
}

/** The outputs, or the classes' scores, for inputs that are already numbers. */
export function evaluate(inputs) {
  const outputs = new Array(${predictor.outputs});
${locals.join("\n")}
${printBody(routine, syntax)}
  return outputs;
}

${tables.join("\n")}
`;
}

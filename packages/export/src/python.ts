import type { Label, ModelDefinition } from "@rbf/core";
import { EMPTY_TEXTS } from "@rbf/core/fitting";
import { floatLiteral, printBody, printList, type Syntax } from "./printer.js";
import { buildRoutine } from "./routine.js";

const syntax: Syntax = {
  indent: "    ",
  end: "",
  number: floatLiteral,
  tableName: (name) => `_${name.toUpperCase()}`,
  call(name, terms) {
    // Python raises an error where other languages overflow to infinity.
    if (name === "exp") return `math.exp(min(${terms[0]}, 709.0))`;
    const builtIn = name === "max" || name === "min" || name === "abs";
    return `${builtIn ? "" : "math."}${name === "power" ? "pow" : name}(${terms.join(", ")})`;
  },
  choice: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
  loop: (counter, from, to) => `for ${counter} in range(${from === "0" ? "" : `${from}, `}${to}):`,
  branch: (condition) => `if ${condition}:`,
};

function literal(value: Label | readonly Label[]): string {
  if (typeof value === "object") return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  return `"${value.replace(/[^ -~]|["\\]/gu, (sign) => `\\U${sign.codePointAt(0)!.toString(16).padStart(8, "0")}`)}"`;
}

export function toPython(definition: ModelDefinition): string {
  const { columns, target, predictor } = definition;
  const routine = buildRoutine(definition);
  const tables = Array.from(
    routine.tables,
    ([name, { values, whole }]) =>
      `${syntax.tableName(name)} = (${printList(values, whole ? String : floatLiteral, "    ").trimEnd()},\n)`,
  );
  const described = columns.map(
    (column) =>
      `    (${literal(column.name)}, "${column.type}", ${literal(column.type === "category" ? column.levels : column.fill)}),`,
  );
  const one = predictor.outputs === 1 ? "outputs[0]" : "outputs";
  return `"""A radial basis function network. It needs only the standard library."""

import datetime
import math
import numbers
import unicodedata

# Each column's name and type, then its levels or what fills an empty cell.
COLUMNS = [
${described.join("\n")}
]
_EMPTY = ${literal(EMPTY_TEXTS)}
TARGETS = ${literal(target.names)}
${target.classes ? `CLASSES = ${literal(target.classes)}\n` : ""}

def predict(row):
    """Takes the columns' values in order, or a mapping, which may have empty cells."""
    named = hasattr(row, "keys")
    if named:
        row = [row[name] for name, _, _ in COLUMNS]
    elif isinstance(row, numbers.Number):
        row = [row]
    if len(row) != len(COLUMNS):
        raise ValueError(f"Expected {len(COLUMNS)} inputs, got {len(row)}.")
    outputs = evaluate([_read(cell, named, *column) for cell, column in zip(row, COLUMNS)])
    return ${target.classes ? "CLASSES[outputs.index(max(outputs))]" : one}


def _key(label):
    return " ".join(unicodedata.normalize("NFC", str(label)).split()).lower()


def _read(cell, named, name, kind, known):
    empty = cell is None or str(cell).strip() in _EMPTY or cell != cell
    if kind == "category":
        keys = [_key(level) for level in known]
        return keys.index(_key(cell)) if not empty and _key(cell) in keys else -1
    if empty and named:
        return known
    if kind == "date" and not empty and not isinstance(cell, numbers.Number):
        moment = datetime.datetime.fromisoformat(str(cell).replace("Z", "+00:00"))
        return 1000 * moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc).timestamp()
    if empty or not math.isfinite(float(cell)):
        raise ValueError(f"{name} is not a {kind}.")
    return float(cell)


def evaluate(inputs):
    """The outputs, or the classes' scores, for inputs that are already numbers."""
    outputs = [0.0] * ${predictor.outputs}
${Array.from(routine.arrays, ([name, length]) => `    ${name} = [0.0] * ${length}`).join("\n")}
${printBody(routine, syntax)}
    return outputs


${tables.join("\n")}
`;
}

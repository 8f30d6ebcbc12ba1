import type { Label, ModelDefinition } from "@rbf/core";
import {
  DECIMAL,
  DECIMAL_NUMBER,
  EMPTY_AMONG_NUMBERS,
  EMPTY_TEXTS,
  PRINTED_NUMBER,
} from "@rbf/core/internal";
import { describeColumn, resultCount, takesEmptyInLists } from "./columns.js";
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

/** These patterns mean the same in both languages, once \d is held to ASCII. */
const pattern = ({ source, ignoreCase }: RegExp) =>
  `re.compile(r"${source.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}", re.ASCII${ignoreCase ? " | re.IGNORECASE" : ""})`;

export function toPython(definition: ModelDefinition): string {
  const { columns, target } = definition;
  const routine = buildRoutine(definition);
  const tables = Array.from(
    routine.tables,
    ([name, { values, whole }]) =>
      `${syntax.tableName(name)} = (${printList(values, whole ? String : floatLiteral, "    ").trimEnd()},\n)`,
  );
  const described = columns
    .map(describeColumn)
    .map(({ name, type, levels, fill, unit, missing }) => {
      const fields = [name, type, levels ?? fill, unit ?? "", missing ?? []];
      return `    (${fields.map(literal).join(", ")}),`;
    });
  const one = resultCount(target) === 1 ? "outputs[0]" : "outputs";
  return String.raw`"""A radial basis function network. It needs only the standard library."""

import datetime
import functools
import math
import numbers
import re
import unicodedata

# Each column's name and type, its levels or what fills an empty cell, its unit and its missing codes.
COLUMNS = [
${described.join("\n")}
]
TARGETS = ${literal(target.names)}
${target.classes ? `CLASSES = ${literal(target.classes)}\n` : ""}

def predict(row):
    """Takes the columns' values in order, or a mapping, which may have empty cells."""
    named = hasattr(row, "keys")
    if named:
        row = [row[column[0]] for column in COLUMNS]
    elif isinstance(row, (str, numbers.Number)):
        row = [row]
    if len(row) != len(COLUMNS):
        raise ValueError(f"Expected {len(COLUMNS)} inputs, got {len(row)}.")
    outputs = evaluate([_read(cell, j, ${takesEmptyInLists(columns) ? "True" : "named"}) for j, cell in enumerate(row)])
    return ${target.classes ? "CLASSES[outputs.index(max(outputs))]" : one}


_EMPTY = ${literal(EMPTY_TEXTS)}
_EMPTY_AMONG_NUMBERS = ${pattern(EMPTY_AMONG_NUMBERS)}
_NUMBER = ${pattern(DECIMAL)}
_NUMBER_LEVEL = ${pattern(DECIMAL_NUMBER)}
_PRINTED_NUMBER = ${pattern(PRINTED_NUMBER)}


def _tidy(label):
    return " ".join(unicodedata.normalize("NFKC", label).replace("\ufeff", " ").split())


@functools.lru_cache(4096)
def _find_level(j, text):
    """The level spelled so, or else the only one in another letter case, or of that number."""
    text, levels = _tidy(text), [_tidy(level) for level in COLUMNS[j][2]]
    if text in levels:
        return levels.index(text)
    alike = [i for i, level in enumerate(levels) if level.lower() == text.lower()]
    if not alike and _PRINTED_NUMBER.match(text):
        alike = [i for i, level in enumerate(levels) if _NUMBER_LEVEL.match(level) and float(level) == float(text)]
    return alike[0] if len(alike) == 1 else -1


def _text(cell):
    if isinstance(cell, bool):
        return str(cell).lower()
    # pandas makes 1.0 of the category 1, in a row that has other numbers.
    if isinstance(cell, numbers.Real) and math.isfinite(cell) and cell == int(cell):
        return str(int(cell))
    return "" if cell is None else str(cell).strip()


def _read(cell, j, may_be_empty):
    name, kind, known, unit, missing = COLUMNS[j]
    if kind != "category" and isinstance(cell, numbers.Real) and math.isfinite(cell):
        return float(cell)
    text = _text(cell)
    is_level = kind == "category" and isinstance(cell, str) and text in known
    empty = text in missing or (text in _EMPTY and not is_level)
    if kind == "category":
        return -1 if empty else _find_level(j, text)
    if may_be_empty and (empty or _EMPTY_AMONG_NUMBERS.match(text)):
        return known
    if kind == "date":
        moment = datetime.datetime.fromisoformat(text.replace("Z", "+00:00"))
        return 1000 * moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc).timestamp()
    bare = re.sub(rf"^([+-]?){re.escape(unit)} ?| ?{re.escape(unit)}$", r"\1", text)
    if _NUMBER.match(bare) and math.isfinite(float(bare)):
        return float(bare)
    raise ValueError(f"{name}: {text} is not a number{unit and ' in ' + unit}.")


def evaluate(inputs):
    """The outputs, or the classes' scores, for inputs that are already numbers."""
    outputs = [0.0] * ${resultCount(target)}
${Array.from(routine.arrays, ([name, length]) => `    ${name} = [0.0] * ${length}`).join("\n")}
${printBody(routine, syntax)}
    return outputs


${tables.join("\n")}
`;
}

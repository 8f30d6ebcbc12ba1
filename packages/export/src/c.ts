import type { Label } from "@rbf/core";
import { resultCount } from "./columns.js";
import type { Exported } from "./float32.js";
import {
  braces,
  floatLiteral,
  printBody,
  printList,
  singleLiteral,
  variablesOf,
  type Syntax,
} from "./printer.js";
import { buildRoutine } from "./routine.js";

const NAMES: Record<string, string> = { power: "pow", max: "fmax", min: "fmin", abs: "fabs" };

/** Octal escapes, since a hexadecimal one swallows the digits after it. "?" could begin a trigraph. */
function literal(label: Label): string {
  const bytes = Array.from(new TextEncoder().encode(String(label)), (byte) => {
    const sign = String.fromCharCode(byte);
    return /[ -~]/.test(sign) && !/["\\?]/.test(sign)
      ? sign
      : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"${bytes.join("")}"`;
}

// An 8-bit AVR's compiler would quietly do a float64 model's sums in 32 bits.
const REQUIRE_FLOAT64 = `#include <float.h>

#if DBL_MANT_DIG < 53
#error "This model needs a 64-bit double. Export it again with --precision float32."
#endif
`;

export function toC({ definition, notice }: Exported, prefix: string, single: boolean): string {
  const { columns, target, predictor } = definition;
  const routine = buildRoutine(definition, single);
  const [real, suffix] = single ? ["float", "f"] : ["double", ""];
  const number = (value: number) => (single ? singleLiteral : floatLiteral)(value) + suffix;
  const syntax: Syntax = {
    ...braces,
    number,
    tableName: (name) => `${prefix}_${name}`,
    call: (name, terms) => `${NAMES[name] ?? name}${suffix}(${terms.join(", ")})`,
  };
  const [inputCount, outputCount] = ["INPUTS", "OUTPUTS"].map(
    (name) => `${prefix.toUpperCase()}_${name}`,
  );
  const texts = (name: string, labels: readonly Label[]) =>
    `const char *const ${prefix}_${name}[] = {${labels.map(literal).join(", ")}};`;
  const names = [
    texts(
      "input_names",
      columns.map(({ name }) => name),
    ),
    texts("target_names", target.names),
    ...columns.flatMap((column, j) =>
      column.type === "category" ? [texts(`levels_${j}`, column.levels)] : [],
    ),
    ...(target.classes ? [texts("classes", target.classes)] : []),
  ];
  const tables = Array.from(
    routine.tables,
    ([name, { values, whole }]) =>
      `static const ${whole ? "int" : real} ${syntax.tableName(name)}[] = {${printList(values, whole ? String : number, "  ")}};`,
  );
  const fills = columns.map((column) => number(column.type === "category" ? -1 : column.fill));
  const locals = [
    ...Array.from(routine.arrays, ([name, length]) => `${name}[${length}]`),
    ...variablesOf(routine.statements),
  ];
  const classify = `
/* The index in ${prefix}_classes of the row's class. */
int ${prefix}_classify(const ${real} *row) {
  ${real} scores[${outputCount}];
  int best = 0;
  ${prefix}_predict(row, scores);
  for (int o = 1; o < ${outputCount}; o++) {
    if (scores[o] > scores[best]) best = o;
  }
  return best;
}
`;
  return `/* A radial basis function network, in C99. Link with -lm. */
${notice ? `/* ${notice} */\n` : ""}#include <math.h>
${single ? "" : REQUIRE_FLOAT64}
#define ${inputCount} ${columns.length}
#define ${outputCount} ${resultCount(target)}

${names.join("\n")}

static const ${real} ${prefix}_fills[] = {${fills.join(", ")}};
${tables.join("\n")}

/* Reads ${inputCount} values and writes ${outputCount}: the targets, or the classes' scores.
   A category is an index into its levels, a date is milliseconds since 1970, and NAN is empty. */
void ${prefix}_predict(const ${real} *row, ${real} *outputs) {
  ${real} inputs[${inputCount}], ${locals.join(", ")};
  for (int k = 0; k < ${inputCount}; k++) {
    inputs[k] = isnan(row[k]) ? ${prefix}_fills[k] : row[k];
  }
${predictor.inputs === 0 ? "  (void)inputs;\n" : ""}${printBody(routine, syntax)}
}
${target.classes ? classify : ""}`;
}

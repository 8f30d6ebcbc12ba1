import type { Label } from "@rbf/core";
import { resultCount } from "./columns.js";
import type { Exported } from "./float32.js";
import {
  braces,
  printBody,
  printList,
  singleLiteral,
  variablesOf,
  type Syntax,
} from "./printer.js";
import { buildRoutine } from "./routine.js";

/** GLSL has no strings, so names stand in comments, without any sign that could end one. */
const comment = (label: Label) => String(label).replace(/[^\w .-]/g, "_");

export function toGlsl({ definition, notice }: Exported, prefix: string): string {
  const { columns, target } = definition;
  const routine = buildRoutine(definition, true);
  const syntax: Syntax = {
    ...braces,
    number: singleLiteral,
    tableName: (name) => `${prefix}_${name}`,
    call(name, terms, operands) {
      if (name !== "power") return `${name === "atan2" ? "atan" : name}(${terms.join(", ")})`;
      // pow is undefined for a negative base, even with a whole exponent.
      const exponent = operands[1] as number;
      const size = `pow(abs(${terms[0]}), ${terms[1]})`;
      return Math.abs(exponent % 2) === 1 ? `(sign(${terms[0]}) * ${size})` : size;
    },
  };
  const listed = (labels: readonly Label[]) =>
    labels.map((label, i) => `${i} = ${comment(label)}`).join(", ");
  const tables = Array.from(
    routine.tables,
    ([name, { values }]) =>
      `const highp float ${syntax.tableName(name)}[${values.length}] = float[](${printList(values, singleLiteral, "  ")});`,
  );
  const locals = [
    ...Array.from(routine.arrays, ([name, length]) => `${name}[${length}]`),
    ...variablesOf(routine.statements),
  ];
  return `// A radial basis function network, for GLSL ES 3.00 or GLSL 3.30 and later.
${notice ? `// ${notice}\n` : ""}${columns.map((column, j) => `// inputs[${j}]: ${comment(column.name)}${column.type === "category" ? ` (${listed(column.levels)})` : ""}`).join("\n")}
// outputs: ${target.classes ? "scores of " : ""}${listed(target.classes ?? target.names)}

${tables.join("\n")}

void ${prefix}_predict(in highp float inputs[${columns.length}], out highp float outputs[${resultCount(target)}]) {
  highp float ${locals.join(", ")};
${printBody(routine, syntax)}
}
`;
}

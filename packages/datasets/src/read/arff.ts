// Weka's ARFF: a line for each attribute, and then dense or sparse rows.
import { RbfError } from "@rbf/core";
import { prepend, type Row, type Source } from "./block.js";
import { blocksOf, checkWidth, type Lines } from "./lines.js";

/** Quoted text, a brace, a comma, a comment, or a run of other characters. */
const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[{},]|%.*|[^\s{},%]+/g;
const ESCAPES: Partial<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

interface Attribute {
  readonly name: string;
  readonly isNominal: boolean;
  /** What a sparse row means by leaving it out. */
  readonly omitted: string;
}

export function looksLikeArff(start: string): boolean {
  const [, first = ""] = /^[ \t]*([^%\s].*)/m.exec(start) ?? [];
  return /^@relation\s/i.test(first);
}

function tokensOf(text: string): string[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  return tokens.at(-1)?.startsWith("%") ? tokens.slice(0, -1) : tokens;
}

function unquoted(token: string): string {
  if (token === "?") return "";
  if (!/^(['"]).*\1$/.test(token)) return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, code: string) => ESCAPES[code] ?? code);
}

function refuse(line: number, fault: string): never {
  throw new RbfError("bad-data", `Line ${line} ${fault}`);
}

function attributeOf([, name, type, firstValue]: readonly string[], line: number): Attribute {
  if (!/^(\{|numeric|real|integer|string|date)$/i.test(type ?? "")) {
    refuse(
      line,
      "has an attribute that is not numeric, nominal, a string or a date. Remove it, or give one of those types.",
    );
  }
  const isNominal = type === "{";
  const omitted = isNominal ? unquoted(firstValue ?? "") : /^(string|date)$/i.test(type) ? "" : "0";
  return { name: unquoted(name), isNominal, omitted };
}

export async function arffSource(groups: AsyncGenerator<Lines, void>): Promise<Source> {
  const attributes: Attribute[] = [];
  for (let next; !(next = await groups.next()).done;) {
    const { texts, lines } = next.value;
    for (const [i, text] of texts.entries()) {
      const tokens = tokensOf(text);
      const keyword = tokens[0]?.toLowerCase();
      if (keyword === "@attribute") attributes.push(attributeOf(tokens, lines[i]));
      if (keyword !== "@data") continue;
      const names = attributes.map(({ name }) => name);
      const categories = attributes.filter(({ isNominal }) => isNominal).map(({ name }) => name);
      const blocks = blocksOf(prepend(next.value, groups), (row, line) =>
        line > lines[i] ? rowOf(tokensOf(row), attributes, names, line) : undefined,
      );
      return { format: "arff", names, categories, blocks };
    }
  }
  throw new RbfError("bad-data", "The ARFF file has no @data line. Add one above its rows.");
}

function rowOf(
  tokens: readonly string[],
  attributes: readonly Attribute[],
  names: readonly string[],
  line: number,
): Row | undefined {
  if (tokens.length === 0) return undefined;
  if (tokens.lastIndexOf("{") > 0) {
    refuse(line, "ends with a weight in braces. Give the weights as an attribute.");
  }
  const values = tokens.filter((token) => token !== ",");
  if (values[0] !== "{") return checkWidth(values.map(unquoted), names, line);
  if (values.pop() !== "}" || values.length % 2 === 0) {
    refuse(line, "is not a whole sparse row. Write it as {index value, index value}.");
  }
  const row = attributes.map(({ omitted }) => omitted);
  for (let k = 1; k < values.length; k += 2) {
    if (!/^\d+$/.test(values[k]) || Number(values[k]) >= row.length) {
      refuse(
        line,
        `has the index "${values[k]}". Number the attributes from 0 to ${row.length - 1}.`,
      );
    }
    row[Number(values[k])] = unquoted(values[k + 1]);
  }
  return row;
}

// LIBSVM and SVMlight: a label, and then index:value for each feature that is not 0.
import { RbfError } from "@rbf/core";
import { prepend, type Row, type Source } from "./block.js";
import { blocksOf, type Lines } from "./lines.js";
import type { ReadOptions } from "./options.js";

/** Rows are held dense: at this width a thousand of them take 160 MB. */
const MOST_FEATURES = 20_000;
const SAMPLE_LINES = 50;
const PAIR = /^(\d+):([-+]?(?:[\d.]+(?:e[-+]?\d+)?|nan|inf))$/i;
const QUERY = /^qid:(\d+)$/;

function tokensOf(text: string): string[] {
  const comment = text.indexOf("#");
  return (comment < 0 ? text : text.slice(0, comment)).match(/\S+/g) ?? [];
}

export function looksLikeLibsvm(start: string): boolean {
  const texts = start.split("\n", SAMPLE_LINES);
  // The piece may end inside a line.
  const lines = (texts.length > 1 ? texts.slice(0, -1) : texts)
    .map(tokensOf)
    .filter((tokens) => tokens.length > 0);
  const isLabel = (token: string) => /^[-+.,\de]+$/i.test(token) && !/\d-/.test(token);
  const isEntry = (token: string, k: number) =>
    PAIR.test(token) || QUERY.test(token) || (k === 0 && isLabel(token));
  const pairs = lines.flat().filter((token) => PAIR.test(token));
  // Times of day look like pairs.
  return (
    lines.length > 0 &&
    lines[0].every(isEntry) &&
    pairs.some((pair) => !/^[012]?\d:[0-5]\d$/.test(pair))
  );
}

/** The indices that the lines use, and whether they have labels and queries. */
async function survey(
  groups: AsyncIterable<Lines> | Iterable<Lines>,
  { columns = [] }: ReadOptions,
) {
  // A file for a model need not use all of the model's features.
  const known = columns.flatMap(({ name }) => /^feature(\d+)$/.exec(name)?.[1] ?? []).map(Number);
  const found = {
    lowest: known.includes(0) ? 0 : 1,
    highest: Math.max(0, ...known),
    hasLabels: false,
    hasQueries: false,
  };
  for await (const { texts, lines } of groups) {
    texts.forEach((text, i) => {
      for (const [k, token] of tokensOf(text).entries()) {
        if (QUERY.test(token)) found.hasQueries = true;
        else if (!token.includes(":")) found.hasLabels ||= k === 0;
        else if (parseInt(token) === 0) found.lowest = 0;
        else if (parseInt(token) > found.highest) found.highest = parseInt(token);
      }
      if (found.highest > MOST_FEATURES) {
        const message = `Line ${lines[i]} has feature ${found.highest}, and 20,000 are the most that are read. Select or project the features first.`;
        throw new RbfError("too-large", message);
      }
    });
  }
  return found;
}

/** `again` is a second reading of the lines, if there can be one, to find the highest index. */
export async function libsvmSource(
  groups: AsyncGenerator<Lines, void>,
  again: AsyncIterable<Lines> | undefined,
  options: ReadOptions,
): Promise<Source> {
  const first = (await groups.next()).value!;
  const { lowest, highest, hasLabels, hasQueries } = await survey(
    again && !first.last ? again : [first],
    options,
  );
  const features = Array.from({ length: highest - lowest + 1 }, (_, j) => `feature${lowest + j}`);
  // The label goes last, where the default target is.
  const names = [...features, ...(hasQueries ? ["qid"] : []), ...(hasLabels ? ["label"] : [])];

  function rowOf(text: string, line: number): Row | undefined {
    const tokens = tokensOf(text);
    if (tokens.length === 0) return undefined;
    const row = new Array<string>(names.length).fill("0").fill("", features.length);
    if (hasLabels && !tokens[0].includes(":")) row[names.length - 1] = tokens.shift()!;
    if (hasQueries && QUERY.test(tokens[0] ?? "")) row[features.length] = tokens.shift()!.slice(4);
    for (const token of tokens) {
      const [, index, value] = PAIR.exec(token) ?? [];
      if (index === undefined) {
        throw new RbfError(
          "bad-data",
          `Line ${line} has "${token}", which is not index:value. Correct it there.`,
        );
      }
      if (Number(index) < lowest || Number(index) > highest) {
        const message = `Line ${line} has feature ${index}, which the start of the stream lacks. Give a file, or add ${index}:0 to the first line.`;
        throw new RbfError("bad-data", message);
      }
      row[Number(index) - lowest] = value;
    }
    return row;
  }
  return {
    format: "libsvm",
    names,
    categories: hasQueries ? ["qid"] : [],
    blocks: blocksOf(prepend(first, groups), rowOf),
  };
}

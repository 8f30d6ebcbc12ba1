import type { Column, Dataset, Table } from "@rbf/core";
import { parseOptions } from "@rbf/core/internal";
import * as z from "zod";

const MOST_SAMPLES = 10_000_000;

/** Rows of inputs and their targets, ready for `train`. */
export interface Samples<Target> {
  x: number[][];
  y: Target[];
}

/** The options that every generator has, with its own defaults. */
export function commonOptions(samples: number, noise: number, noisy: string) {
  return {
    samples: z.int().min(1).max(MOST_SAMPLES).default(samples).describe("Number of rows"),
    noise: z
      .number()
      .min(0)
      .default(noise)
      .describe(`Standard deviation of the Gaussian noise added to ${noisy}`),
    seed: z.int().default(1).describe("The same seed gives the same rows"),
  };
}

/** A seeded data set, and the same as a plain function. */
export function defineGenerator<Schema extends z.ZodObject, Target extends number | string>({
  inputs,
  target,
  generate,
  ...rest
}: {
  name: string;
  description: string;
  options: Schema;
  inputs: (options: z.output<Schema>) => string[];
  target: string;
  generate: (options: z.output<Schema>) => Samples<Target>;
  truth?: (row: ArrayLike<number>) => number;
}): { dataset: Dataset; sample: (options?: z.input<Schema>) => Samples<Target> } {
  const parse = (given: object = {}) =>
    parseOptions(rest.options, given, rest.name) as z.output<Schema>;
  function load(given: object): Table {
    const options = parse(given);
    const { x, y } = generate(options);
    const columns = inputs(options).map((name, j): Column => {
      return { name, type: "number", values: Float64Array.from(x, (row) => row[j]) };
    });
    columns.push(
      typeof y[0] === "string"
        ? { name: target, type: "text", values: y as string[] }
        : { name: target, type: "number", values: Float64Array.from(y as number[]) },
    );
    return { rows: y.length, columns };
  }
  return {
    dataset: { ...rest, target: [target], load },
    sample: (options) => generate(parse(options)),
  };
}

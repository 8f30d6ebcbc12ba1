import * as z from "zod";
import type { Task } from "../model/definition.js";
import { describeSchema, parseOptions, type OptionDescription } from "./options.js";
import type { OptionsSchema, Trainer } from "./trainer.js";

/** The options that every trainer takes. */
export interface CommonOptions {
  /** How inputs are scaled. The default is `"auto"`, or `"none"` when `width` is given. */
  readonly scale?: "auto" | "standard" | "none";
  /** By default text and boolean targets are classes. */
  readonly task?: Task;
  readonly seed?: number;
  /** The period of each input or target that wraps around, by name or an input's index: `{ hour: 24 }`. */
  readonly periodic?: Readonly<Record<string, number>>;
  /** The longitude and latitude inputs, in degrees, by name or index. */
  readonly sphere?: readonly [string | number, string | number];
  /**
   * The least and greatest prediction allowed; null leaves that side open. By default an amount that
   * comes near 0 and is never negative stays so.
   */
  readonly bounds?: readonly [number | null, number | null];
  /** Fits numbers such as -9999 as they are. By default they are empty cells if far from the rest. */
  readonly keepCodes?: boolean;
  /**
   * By default intervals and probabilities are calibrated if the trainer has held-out predictions.
   * `true` cross-validates if it has none; `false` keeps no uncertainty data.
   */
  readonly uncertainty?: boolean;
  /** Makes a model from which no training row can be recovered. `auto` and `kmeans` can. */
  readonly hideRows?: boolean;
}

export type ParsedCommonOptions = CommonOptions & { readonly seed: number };

let schema: OptionsSchema<unknown, ParsedCommonOptions> | undefined;

function commonSchema() {
  if (schema) return schema;
  const column = z.union([z.string(), z.int().min(0)]);
  const bound = z.number().nullable();
  return (schema = z.object({
    scale: z
      .enum(["auto", "standard", "none"])
      .optional()
      .describe("How inputs are scaled; by default auto, or none when a width is given."),
    task: z
      .enum(["regression", "classification"])
      .optional()
      .describe("What to predict; by default text targets are classes."),
    seed: z.int().default(1).describe("The seed of all random choices."),
    periodic: z
      .record(z.string(), z.number().positive())
      .optional()
      .describe(
        "The period of each input or target that wraps around, such as an angle or an hour.",
      ),
    sphere: z
      .tuple([column, column])
      .optional()
      .describe("The longitude and latitude inputs, in degrees."),
    bounds: z
      .tuple([bound, bound])
      .refine(
        ([low, high]) => (low ?? -Infinity) < (high ?? Infinity),
        "Give the lower bound first.",
      )
      .optional()
      .describe(
        "The least and greatest prediction allowed; null leaves a side open. By default an amount that is never negative stays so.",
      ),
    keepCodes: z
      .boolean()
      .optional()
      .describe(
        "Whether to fit numbers such as -9999 as they are; by default they are empty cells if far from the rest.",
      ),
    uncertainty: z
      .boolean()
      .optional()
      .describe(
        "Whether to calibrate intervals and probabilities; by default only if that takes no more fits.",
      ),
    hideRows: z
      .boolean()
      .optional()
      .describe(
        "Whether each unit must stand for five rows or more, so that none can be recovered; for auto and kmeans.",
      ),
  }));
}

/** The options that every trainer takes, for flags, forms and tables. */
export function describeCommonOptions(): OptionDescription[] {
  return describeSchema(commonSchema());
}

/** Validates a run's options, and parts core's from the trainer's own. */
export function splitOptions<Options>(
  trainer: Pick<Trainer<unknown, Options>, "name" | "options">,
  given: object,
): { common: ParsedCommonOptions; own: Options } {
  const names = describeCommonOptions().map(({ name }) => name);
  const pick = (common: boolean) =>
    Object.fromEntries(Object.entries(given).filter(([name]) => names.includes(name) === common));
  const owner = `Trainer "${trainer.name}"`;
  return {
    common: parseOptions(commonSchema(), pick(true), owner),
    own: parseOptions(trainer.options, pick(false), owner, names),
  };
}

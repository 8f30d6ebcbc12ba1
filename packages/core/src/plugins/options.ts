// Checking and describing options, for any schema.
import { RbfError, suggest } from "../base/errors.js";
import type { OptionsSchema } from "./trainer.js";

/** The parts of JSON Schema that flags, forms and tables are made from. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly JsonSchema[];
  readonly items?: JsonSchema | false;
  readonly prefixItems?: readonly JsonSchema[];
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly exclusiveMaximum?: number;
  /** `"kernel"` takes a kernel or its name, `"model"` a model, and `"rows"` rows of inputs. */
  readonly format?: string;
  /** Forms show it before the rest. */
  readonly common?: boolean;
  /**
   * What core must know of an option in order to prepare the data. `"width"`: if the user gives it,
   * it is in the user's units, so the inputs are not scaled. `"smoothing"`: unless it is `"auto"`,
   * a weight of 2 acts as a repeated row. `"degree"`: at -1 the targets cannot be centered.
   * `"start"`: a model whose scaling the run shares. `"series"`: true if the rows are in time
   * order, as forecasting then says.
   */
  readonly role?: "width" | "smoothing" | "degree" | "start" | "series";
}

export interface OptionDescription extends JsonSchema {
  readonly name: string;
}

const described = new WeakMap<object, OptionDescription[]>();

/** Each option of a schema, in order. */
export function describeSchema(schema: OptionsSchema<unknown, unknown>): OptionDescription[] {
  let options = described.get(schema);
  if (!options) {
    const settings = {
      target: "draft-2020-12",
      libraryOptions: { unrepresentable: "any" },
    } as const;
    const { properties = {} } = schema["~standard"].jsonSchema.input(settings) as JsonSchema;
    options = Object.entries(properties).map(([name, option]) => ({ name, ...option }));
    described.set(schema, options);
  }
  return options;
}

const FORMAT_WORDS: Record<string, string> = {
  kernel: "a kernel or its name",
  model: "a model",
  rows: "rows of inputs",
};
const TYPE_WORDS: Record<string, string> = {
  boolean: "true or false",
  string: "text",
  object: "an object",
  null: "null",
};

/** The values that an option takes, in words: `a whole number from 1, or "auto"`. */
export function describeValues(schema: JsonSchema): string {
  const { format, anyOf, type, minimum, exclusiveMinimum, maximum, exclusiveMaximum } = schema;
  if (format && format in FORMAT_WORDS) return FORMAT_WORDS[format];
  if (anyOf) return anyOf.map(describeValues).join(", or ");
  const choices = "const" in schema ? [schema.const] : schema.enum;
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" or ");
  if (type === "array") {
    const item = schema.prefixItems?.[0] ?? (schema.items || {});
    return `a list${schema.prefixItems ? ` of ${schema.prefixItems.length}` : ""} (each ${describeValues(item)})`;
  }
  if (type !== "number" && type !== "integer") return TYPE_WORDS[String(type)] ?? "a value";
  const limits = {
    from: minimum,
    above: exclusiveMinimum,
    "up to": maximum,
    below: exclusiveMaximum,
  };
  const stated = Object.entries(limits).filter(
    ([, limit]) => Math.abs(limit ?? Infinity) < Number.MAX_SAFE_INTEGER,
  );
  return [type === "integer" ? "a whole number" : "a number", ...stated.flat()].join(" ");
}

function shown(value: unknown): string {
  // Only the top level, since a value may be huge or hold itself.
  const brief = (key: string, item: unknown) =>
    typeof item === "bigint" || (key && typeof item === "object" && item) ? "…" : item;
  const isJson = typeof value === "object" || typeof value === "string";
  const text = isJson ? JSON.stringify(value, brief) : String(value as number);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Validates options and fills in the defaults. `owner` and `others` serve the error messages. */
export function parseOptions<Options>(
  schema: OptionsSchema<unknown, Options>,
  given: object,
  owner: string,
  others: readonly string[] = [],
): Options {
  const known = describeSchema(schema);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const names = known.map(({ name }) => name);
  for (const [option] of entries) {
    if (names.includes(option)) continue;
    const message = `${owner} has no option "${option}". ${suggest(option, [...names, ...others])}`;
    throw new RbfError("bad-option", message, { option });
  }
  const values = Object.fromEntries(entries);
  const result = schema["~standard"].validate(values);
  if (result instanceof Promise) {
    const message = `${owner} checks its options asynchronously. Use a synchronous schema.`;
    throw new RbfError("bad-plugin", message);
  }
  if (!result.issues) return result.value;

  const [{ path, message, ...issue }] = result.issues;
  const key = typeof path?.[0] === "object" ? path[0].key : path?.[0];
  const option = known.find(({ name }) => name === key);
  if (!option) throw new RbfError("bad-option", `${owner}: ${message}`);
  const ownWords = (issue as { code?: string }).code === "custom" && !option.format;
  const remedy = ownWords ? message : `Give ${describeValues(option)}.`;
  const found = option.name in values ? `cannot be ${shown(values[option.name])}` : "is missing";
  throw new RbfError("bad-option", `Option "${option.name}" ${found}. ${remedy}`, {
    option: option.name,
  });
}

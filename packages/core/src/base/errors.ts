import { distance } from "fastest-levenshtein";

/** What went wrong, as a value that programs can rely on from release to release. */
export type ErrorCode =
  /** A value in the data cannot be used. */
  | "bad-data"
  /** Sizes that must agree do not. */
  | "bad-shape"
  /** An option is unknown, out of range or at odds with another. */
  | "bad-option"
  /** No column, trainer, kernel or data set has that name. */
  | "unknown-name"
  /** A file can be read in more than one way. */
  | "ambiguous"
  /** A model file or learner state is damaged. */
  | "bad-model"
  /** A model file or learner state comes from a later release. */
  | "newer-model"
  /** A plugin, kernel or trainer breaks its contract. */
  | "bad-plugin"
  /** This model, trainer or format cannot do what was asked. */
  | "unsupported"
  /** The job is past a stated limit. */
  | "too-large"
  /** The arithmetic broke down, so there is no result to trust. */
  | "numerical"
  | "cancelled";

/** The toolkit's error. Its message says what was found, where, and what to do. */
export class RbfError extends Error {
  override readonly name = "RbfError";
  readonly code: ErrorCode;
  /** The option at fault, or the one that would settle the matter. */
  readonly option?: string;

  constructor(code: ErrorCode, message: string, more: { option?: string; cause?: unknown } = {}) {
    super(message, more);
    this.code = code;
    this.option = more.option;
  }
}

/** Goes by name, since a plugin may bring its own copy of core. */
export function isRbfError(error: unknown): error is RbfError {
  return error instanceof Error && error.name === "RbfError";
}

const MOST_NAMES_LISTED = 20;

/** A sentence that offers the nearest of the known names, or else lists them. */
export function suggest(name: string, known: readonly string[]): string {
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, name.length / 3) + 0.1;
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < fewestEdits && edits < candidate.length)
      [nearest, fewestEdits] = [candidate, edits];
  }
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (known.length === 0) return "There are none to choose from.";
  const more = known.length > MOST_NAMES_LISTED ? ", …" : "";
  return `Choose from: ${known.slice(0, MOST_NAMES_LISTED).join(", ")}${more}.`;
}

/** The item that has this name, or an error that suggests one. `option` is where the name was given. */
export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  noun: string,
  option?: string,
): Item {
  const names = items.map((item) => item.name);
  if (names.includes(name)) return items[names.indexOf(name)];
  const message = `There is no ${noun} "${name}". ${suggest(name, names)}`;
  throw new RbfError("unknown-name", message, { option });
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // toLocaleString would cost every command 15 ms to load its locale data.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

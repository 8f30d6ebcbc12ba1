// What the user has chosen, and its form in the address. Options are kept as typed.
import type { FigureKind } from "@rbf/plot";

export type Texts = Readonly<Record<string, string>>;

export interface Settings {
  /** A data set's name, or `OWN_FILE` and a file's fingerprint. */
  readonly data: string;
  /** The data set's options, or the file reader's. */
  readonly dataOptions: Texts;
  /** If empty, the data's own. */
  readonly target: readonly string[];
  readonly ignore: readonly string[];
  /** Keeps a fifth of the rows for testing, where the data has no test rows of its own. */
  readonly holdOut: boolean;
  readonly trainer: string;
  readonly options: Texts;
  readonly view?: FigureKind | "table" | "compare";
  /** The inputs that a slice or a map follows. */
  readonly along: readonly string[];
  readonly scene?: string;
}

/** With the fingerprint, what was chosen for one file is never applied to another. */
export const OWN_FILE = "file:";
export const isOwnFile = (data: string) => `${data}:`.startsWith(OWN_FILE);

/** What fits a user's file, unless they have chosen a trainer. */
export const OWN_FILE_TRAINER = "auto";

export const opening: Settings = {
  data: "hermite",
  dataOptions: {},
  target: [],
  ignore: [],
  holdOut: true,
  trainer: "gradient",
  // Small starting weights let the bumps grow from nothing.
  options: {
    units: "6",
    method: "adam",
    epochs: "80",
    learningRate: "0.05",
    weightRange: "0, 0.3",
    validation: "0",
  },
  along: [],
};

export function toHash(settings: Settings): string {
  const { data, dataOptions, trainer, options, holdOut, view, scene } = settings;
  const prefixed = (prefix: string, texts: Texts) =>
    Object.entries(texts).map(([name, text]) => [`${prefix}.${name}`, text]);
  const lists = (["target", "ignore", "along"] as const).flatMap((key) =>
    settings[key].map((name) => [key, name]),
  );
  const rest = Object.entries({ holdOut: holdOut ? undefined : "no", view, scene });
  const pairs = [
    ["data", data],
    ...prefixed("data", dataOptions),
    ["trainer", trainer],
    ...prefixed("trainer", options),
    ...lists,
    ...rest,
  ];
  return `#${new URLSearchParams(pairs.filter(([, text]) => text !== undefined) as string[][])}`;
}

export function fromHash(hash: string): Settings {
  const fields = new URLSearchParams(hash.slice(1));
  const under = (prefix: string): Texts =>
    Object.fromEntries(
      [...fields]
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, text]) => [key.slice(prefix.length), text]),
    );
  return {
    data: fields.get("data") ?? opening.data,
    dataOptions: under("data."),
    target: fields.getAll("target"),
    ignore: fields.getAll("ignore"),
    holdOut: fields.get("holdOut") !== "no",
    trainer: fields.get("trainer") ?? opening.trainer,
    options: { ...(!fields.has("trainer") && opening.options), ...under("trainer.") },
    view: (fields.get("view") ?? undefined) as Settings["view"],
    along: fields.getAll("along"),
    scene: fields.get("scene") ?? undefined,
  };
}

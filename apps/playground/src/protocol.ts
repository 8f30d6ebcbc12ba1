// What passes between the page and its workers. The page holds all that must last, so a worker
// can be ended at any time.
import type { OptionDescription, Report, Table, Trainer } from "@rbf/core";
import type { Layout } from "@rbf/datasets/read";
import type { Figure, FigureKind, FigureOptions } from "@rbf/plot";

export type Values = Readonly<Record<string, unknown>>;

export interface Entry {
  readonly name: string;
  readonly description?: string;
  /** The package of the toolkit that it comes from, if it does. */
  readonly module?: string;
}

export interface Configurable extends Entry {
  readonly options: readonly OptionDescription[];
}

/** Where a program finds a plugin, or a list of them. */
export interface PluginModule {
  readonly specifier: string;
  readonly exportName: string;
}

/** The registry's contents, less their code. */
export interface Catalog {
  readonly trainers: readonly (Configurable & Pick<Trainer, "task">)[];
  readonly datasets: readonly (Configurable & { readonly credit?: string })[];
  readonly kernels: readonly Entry[];
  readonly commonOptions: readonly OptionDescription[];
  /** What `rbf playground --plugin` named. A site that is hosted otherwise does not say. */
  readonly pluginModules?: readonly PluginModule[];
  /** Why the added plugins could not be used. */
  readonly pluginFault?: string;
}

/** Where rows come from, with the data set's options or the file reader's. */
export type DataChoice = ({ readonly dataset: string } | { readonly file: File }) & {
  readonly options: Values;
};

/** A table as a data set or a file gives it. */
export interface Source {
  readonly table: Table;
  /** A data set names its own. */
  readonly target?: readonly string[];
  /** Fresh rows from the same generator. */
  readonly test?: Table;
  readonly dataset?: string;
  /** How a file was read. */
  readonly reading?: { readonly layout: Layout; readonly notices: readonly string[] };
}

/** The data of a run. */
export interface Study {
  readonly training: Table;
  readonly test?: Table;
  /** The test rows were taken from the table, not generated. */
  readonly isHeldOut?: boolean;
  /** Why the split left columns out. */
  readonly notices?: readonly string[];
  readonly target: readonly string[];
  readonly ignore: readonly string[];
  readonly dataset?: string;
}

/** When the next moment is due: after so many steps or so much work, whichever comes first. */
export interface Pace {
  readonly steps: number;
  readonly milliseconds: number;
}

/** The model at one point of a run. */
export interface Moment {
  readonly model: Uint8Array<ArrayBuffer>;
  readonly step: number;
  readonly total?: number;
  readonly units: number;
  readonly task: Report["task"];
  readonly holdsRows: boolean;
  /** RMSE, or the share of wrong labels. */
  readonly trainingError?: number;
  readonly testError?: number;
  /** For classes, the error of always giving the most common one: on the test rows, if there are any. */
  readonly baselineError?: number;
  /** Only a finished model has these. */
  readonly outcome?: Pick<Report, "stopReason" | "repairs" | "details"> & {
    /** What became of each redundant unit, in a small network. */
    readonly fates: readonly string[];
  };
  /** The trainer's own time so far. */
  readonly milliseconds: number;
}

export interface Advance {
  readonly step: number;
  readonly total?: number;
  readonly moment?: Moment;
}

export interface View extends Pick<FigureOptions, "inputs" | "target" | "spans" | "resolution"> {
  /** If absent or unsuitable, the most telling kind is drawn. */
  readonly kind?: string;
}

export interface InputFacts {
  readonly name: string;
  readonly type: "number" | "date" | "category";
}

export interface Picture {
  readonly figure: Figure;
  /** Every training row is drawn. */
  readonly hasAllRows: boolean;
  readonly kind: FigureKind;
  readonly kinds: readonly FigureKind[];
  readonly inputs: readonly InputFacts[];
  readonly targets: readonly string[];
  readonly classes?: readonly (string | number | boolean)[];
}

/** A data set's thumbnail: dots in the unit square, each with its color's role. */
export type Thumbnail = readonly { x: number; y: number; ink: number | "fit" | "contrast" }[];

/** A file for the user, and what they should know of how it was made. */
export interface Download {
  readonly content: BlobPart;
  readonly notices?: readonly string[];
}

/** An error, as it is shown. */
export interface Fault {
  readonly message: string;
  readonly option?: string;
}

export function faultOf(error: unknown): Fault {
  const { message = String(error), option } = Object(error) as Partial<Fault>;
  return { message, option };
}

/** Numbers, or dates as milliseconds since 1970 UTC. NaN marks an empty cell. */
export interface NumberColumn {
  readonly name: string;
  readonly type: "number" | "date";
  readonly values: Float64Array;
}

/** Text. null marks an empty cell. */
export interface TextColumn {
  readonly name: string;
  readonly type: "text";
  readonly values: readonly (string | null)[];
}

export type Column = NumberColumn | TextColumn;

/** Named, typed columns of equal length: what a file or a list of records becomes. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  /** For a table from a file, each row's line there (from 1), so that errors can name it. */
  readonly lines?: ArrayLike<number>;
}

/** A class, as the user gave it. */
export type Label = string | number | boolean;

/** One row of a table, by column name. */
export type TableRecord = Readonly<Record<string, Label | Date | null | undefined>>;

/** What a model remembers of one input column, so that it reads new rows the same way. */
export type InputColumn =
  | {
      readonly name: string;
      readonly type: "number" | "date";
      /** Stands in for an empty cell. */
      readonly fill: number;
    }
  | {
      readonly name: string;
      readonly type: "category";
      /** A cell's code is its index here; an empty or unseen one has code -1. */
      readonly levels: readonly string[];
      /** Each level's share of the training rows: code -1 counts as this mixture. */
      readonly shares: readonly number[];
    };

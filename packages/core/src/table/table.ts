/** The order of day, month and year in a date such as 03/04/2020. */
export type DateOrder = "dmy" | "mdy" | "ymd";

/** What a column's cells meant in its file. A model keeps this, and reads new rows by it. */
export interface Notation {
  /** Such as "kg", "%" or "$", from the cells or from a line of units. */
  readonly unit?: string;
  /** Codes for an empty cell, such as "-999", besides the usual ones. A table's are emptied already. */
  readonly missing?: readonly string[];
  /** Present if the numbers had decimal commas. */
  readonly decimal?: ",";
  readonly dateOrder?: DateOrder;
}

/** Numbers, or dates as milliseconds since 1970 UTC. NaN marks an empty cell. */
export interface NumberColumn extends Notation {
  readonly name: string;
  readonly type: "number" | "date";
  readonly values: Float64Array;
  /** For dates, the minutes east of UTC that each cell stated. Absent if all are 0. */
  readonly utcOffsets?: Float64Array;
}

/** Text. null marks an empty cell. */
export interface TextColumn extends Notation {
  readonly name: string;
  readonly type: "text";
  readonly values: readonly (string | null)[];
  /** The user asked for text, so "NA" is a label and letter case counts. */
  readonly verbatim?: boolean;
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

/** What a model remembers of any column, to find it in a new table and read it the same way. */
export interface ColumnMemory extends Notation {
  /** Another column's name differed from this one only in letter case, as `t` and `T` do. */
  readonly exactName?: boolean;
}

/** A column that is expected in a table, such as a model's input or target. */
export interface KnownColumn extends ColumnMemory {
  readonly name: string;
  readonly type: "number" | "date" | "text" | "category";
  /** The labels that it is known to have. One such as "NA" is then no empty cell. */
  readonly levels?: readonly string[];
}

/** What a model remembers of a target's column. */
export interface TargetMemory extends ColumnMemory {
  /** Present if the numbers predicted are dates. */
  readonly type?: "date";
}

/** One of a model's inputs. */
export type InputColumn = ColumnMemory &
  (
    | {
        readonly name: string;
        readonly type: "number" | "date";
        /** Stands in for an empty cell. */
        readonly fill: number;
        /** For longitudes that cross a cut: each is moved by whole turns, to lie from here up to 360 more. */
        readonly west?: number;
      }
    | {
        readonly name: string;
        readonly type: "category";
        /** A cell's code is its index here; an empty or unseen one has code -1. */
        readonly levels: readonly string[];
        /** Each level's share of the training rows: code -1 counts as this mixture. */
        readonly shares: readonly number[];
      }
  );

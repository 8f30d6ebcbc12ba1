/** Something done to the data so that it could be fitted. */
export interface Repair {
  /** A stable name, such as `"merged-repeats"` or `"filled-missing"`. */
  readonly kind: string;
  /** How many rows, cells, columns or directions it touched. */
  readonly count: number;
  /** The column it concerns, if just one. */
  readonly column?: string;
  /** One sentence for a person. */
  readonly message: string;
}

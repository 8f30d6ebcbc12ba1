export interface Settings {
  /** A Python with SciPy and scikit-learn. */
  readonly python: string;
  /** The folder of real tables. */
  readonly data?: string;
  /** Whether to run the row of that name. */
  readonly wants: (name: string) => boolean;
}

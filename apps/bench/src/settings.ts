export interface Settings {
  /** A Python with SciPy and scikit-learn. */
  readonly python: string;
  /** The folder of real tables. */
  readonly data?: string;
  /** The trainer and the seeds of the trust suite. */
  readonly trainer: string;
  readonly seeds: readonly number[];
  /** Whether to run the row of that name. */
  readonly wants: (name: string) => boolean;
}

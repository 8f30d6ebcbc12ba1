export interface Plateau {
  /** How many steps a gain is measured over; by default 1. */
  readonly steps?: number;
  /** A gain of no more than this share of the value, plus `amount`, is none. */
  readonly share?: number;
  readonly amount?: number;
}

/** A test to call with each value of a descent. It is true once the descent has stalled. */
export function plateauTest({ steps = 1, share = 0, amount = 0 }: Plateau) {
  const values: number[] = [];
  return (value: number): boolean =>
    values[values.push(value) - 1 - steps] - value <= amount + share * Math.abs(value);
}

// The constants and tables of assembly/elementary.ts, at the addresses and in the order it expects.
const CONSTANTS = 256;
const EXP_TABLE = 1024;
const EXP_STEPS = 1024;
const LOG_TABLE = EXP_TABLE + 8 * EXP_STEPS;

/** The first address after the tables. */
export const TABLES_END = LOG_TABLE + 512 * 8;

// 2^(1 / EXP_STEPS) in fixed point. Node and browsers round `**` differently, and their predictions
// would differ in the last digits.
const POINT = 96n;
const EXP_STEP = 0x1002c605e2e8cec506d21bfc8n;

// ln 2 in two parts, so that a whole number times the first is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const constants = {
  expLow: -300,
  // Rounds to 2^1024, which is Infinity.
  expHigh: 709.783,
  steps: EXP_STEPS / Math.LN2,
  rounder: 1.5 * 2 ** 52,
  stepHigh: -LN2_HIGH / EXP_STEPS,
  stepLow: -LN2_LOW / EXP_STEPS,
  // The addition stands in for the series' next term, r⁴ / 24, with the least greatest error.
  half: 1 / 2 + ((Math.SQRT2 - 1) / 12) * (Math.LN2 / (2 * EXP_STEPS)) ** 2,
  sixth: 1 / 6,
  smallest: 2 ** -1022,
  logRounder: 1n << 42n,
  logMask: -1n << 43n,
  twoTo52: 2 ** 52,
  exponentBias: 2 ** 52 + 1023,
  ln2: Math.LN2,
  third: 1 / 3,
  minusInfinity: -Infinity,
};

export function writeTables(buffer: ArrayBufferLike): void {
  const doubles = new Float64Array(buffer, 0, TABLES_END / 8);
  const bits = new BigInt64Array(buffer, 0, TABLES_END / 8);
  Object.values(constants).forEach((value, i) => {
    const start = CONSTANTS / 8 + 2 * i;
    if (typeof value === "bigint") bits.fill(value, start, start + 2);
    else doubles.fill(value, start, start + 2);
  });
  for (let i = 0, power = 1n << POINT; i < EXP_STEPS; i++, power = (power * EXP_STEP) >> POINT) {
    doubles[EXP_TABLE / 8 + i] = Number(power) / Number(1n << POINT);
    // exp adds the whole of n to these bits, index included.
    bits[EXP_TABLE / 8 + i] -= BigInt(i) << 42n;
  }
  for (let i = 0; i < 512; i++) doubles[LOG_TABLE / 8 + i] = Math.log1p(i / 512);
}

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
// Saved models must keep their bits, and Node 20 made these entries one unit in the last place
// higher or, if negative, lower.
const ROUNDED_OFF = `18 -134 -149 -172 -199 212 235 244 -300 311 337 339 351 353 360 -364 365 370
  371 381 -382 -387 390 392 -427 439 -447 -452 -454 -460 -462 466 470 475 -477
  -480 482 489 -496 498 -509 513 -523 524 -532 -534 550 551 -553 -554 -555 -559
  -560 561 562 563 564 565 -566 568 570 574 577 -580 581 -586 598 604 612 621
  -624 625 632 634 636 639 640 -643 -652 657 -658 663 -671 -673 675 -678 -699
  -700 -703 -713 722 724 -736 -749 -753 766 768 771 778 -809 810 815 -824 830
  863 865 867 -893 -894 912 -916 937 -963 976 -989`;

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
  for (const i of ROUNDED_OFF.split(/\s+/).map(Number)) {
    bits[EXP_TABLE / 8 + Math.abs(i)] += BigInt(Math.sign(i));
  }
  for (let i = 0; i < 512; i++) doubles[LOG_TABLE / 8 + i] = Math.log1p(i / 512);
}

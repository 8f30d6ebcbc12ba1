// Values are read and written as Parquet stores them, so that a copy is exact to the nanosecond
// and the last digit. Here is what each logical type makes of a stored value.
import type { Cell } from "@rbf/core/internal";
import type { SchemaElement } from "hyparquet";

const DAY = 86_400_000;
const TICKS_A_SECOND = { MILLIS: 1000n, MICROS: 1_000_000n, NANOS: 1_000_000_000n };

type Whole = number | bigint;

/** How to read a column's values that are not null. */
export interface ValueReader<Value = never> {
  /** Absent where the value is the cell. */
  readonly cell?: (value: Value) => Cell;
  readonly text: (value: Value) => string;
  /** Whether the text is JSON as it stands. */
  readonly isBare?: boolean;
}

const isString = ({ type, converted_type, logical_type }: SchemaElement) =>
  type === "BYTE_ARRAY" &&
  /^(UTF8|STRING|ENUM|JSON)$/.test(logical_type?.type ?? converted_type ?? "");

/** The element without the annotations that the library would convert values by. */
export function unannotated(element: SchemaElement): SchemaElement {
  if (!element.type) return element;
  const converted_type = isString(element) ? "UTF8" : undefined;
  return { ...element, converted_type, logical_type: undefined };
}

/** INT96 is Spark's old timestamp, which is read as microseconds and no longer written. */
export function withoutInt96(element: SchemaElement): SchemaElement {
  if (element.type !== "INT96") return element;
  const logical_type = { type: "TIMESTAMP", unit: "MICROS", isAdjustedToUTC: false } as const;
  return { ...element, type: "INT64", logical_type };
}

export function valueReader(element: SchemaElement): ValueReader {
  const { type, converted_type: older = "", logical_type: logical } = element;
  const kind = logical?.type ?? older.replace(/_.*/, "");
  if (!type || element.repetition_type === "REPEATED")
    return { cell: nestedText, text: nestedText, isBare: true };
  if (isString(element)) return { text: String };
  if (kind === "DATE") {
    const cell = (days: number) => new Date(days * DAY);
    return { cell, text: (days: number) => isoText(cell(days)).split("T")[0] };
  }
  if (kind === "TIMESTAMP" || kind === "TIME") {
    const { unit, isAdjustedToUTC } =
      logical && "unit" in logical
        ? logical
        : ({
            unit: older.endsWith("MILLIS") ? "MILLIS" : "MICROS",
            isAdjustedToUTC: true,
          } as const);
    const perSecond = TICKS_A_SECOND[unit];
    const text = (ticks: Whole) => timeText(BigInt(ticks), perSecond);
    if (kind === "TIME") {
      const clock = (ticks: Whole) => text(ticks).slice(11);
      return { cell: clock, text: clock };
    }
    const perMillisecond = perSecond / 1000n;
    return {
      cell: (ticks: bigint) => new Date(Number(ticks / perMillisecond)),
      text: (ticks: bigint) => text(ticks) + (isAdjustedToUTC ? "Z" : ""),
    };
  }
  if (kind === "DECIMAL") {
    const scale = (logical?.type === "DECIMAL" ? logical.scale : element.scale) ?? 0;
    const text = (value: Whole | Uint8Array) => decimalText(wholeOf(value), scale);
    const cell = (value: Whole | Uint8Array) =>
      scale > 0 ? Number(text(value)) : wholeCell(wholeOf(value));
    return { cell, text, isBare: true };
  }
  if (kind === "UINT" || (logical?.type === "INTEGER" && !logical.isSigned)) {
    const unsigned = (value: Whole) => BigInt.asUintN(type === "INT64" ? 64 : 32, BigInt(value));
    return {
      cell: (value: Whole) => wholeCell(unsigned(value)),
      text: (value: Whole) => String(unsigned(value)),
      isBare: true,
    };
  }
  if (kind === "FLOAT16")
    return { cell: halfFloat, text: (bytes: Uint8Array) => String(halfFloat(bytes)), isBare: true };
  if (type.endsWith("BYTE_ARRAY")) {
    const text = kind === "UUID" ? uuidText : bytesText;
    return { cell: text, text };
  }
  if (type === "INT64") return { cell: wholeCell, text: String, isBare: true };
  return { text: type === "FLOAT" ? singleFloatText : String, isBare: true };
}

/** A whole number too long for a float64 stays as its digits, which may be an id. */
function wholeCell(value: bigint): Cell {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : String(value);
}

/** Bytes are a big-endian two's complement. */
function wholeOf(value: Whole | Uint8Array): bigint {
  if (typeof value !== "object") return BigInt(value);
  return BigInt.asIntN(8 * value.length, BigInt(`0x0${hex(value)}`));
}

function decimalText(unscaled: bigint, scale: number): string {
  if (scale === 0) return String(unscaled);
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

const isoText = (date: Date) => date.toJSON() ?? "";

function timeText(ticks: bigint, perSecond: bigint): string {
  const rest = ((ticks % perSecond) + perSecond) % perSecond;
  const seconds = isoText(new Date(1000 * Number((ticks - rest) / perSecond))).slice(0, -5);
  return rest === 0n
    ? seconds
    : `${seconds}.${String(perSecond + rest)
        .slice(1)
        .replace(/(000)+$/, "")}`;
}

/** 0.1, where the same value as a float64 is 0.10000000149011612. Nine digits always do. */
function singleFloatText(value: number): string {
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(Number(value.toPrecision(9)));
}

function halfFloat([low, high]: Uint8Array): number {
  const [sign, exponent, fraction] = [
    high >> 7 ? -1 : 1,
    (high >> 2) & 31,
    (((high & 3) << 8) | low) / 1024,
  ];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

const hex = (bytes: Uint8Array) =>
  bytes.reduce((text, byte) => text + byte.toString(16).padStart(2, "0"), "");
const uuidText = (bytes: Uint8Array) =>
  hex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
const utf8 = new TextDecoder();

/** Older programs store text with no annotation. */
function bytesText(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  return /[\uFFFD\0]/.test(text) ? hex(bytes) : text; // oxlint-disable-line no-control-regex
}

/** A list, a map or a struct as JSON. */
function nestedText(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Uint8Array) return JSON.stringify(bytesText(value));
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(value as unknown[], nestedText).join()}]`;
  if (typeof value !== "object" || value === null || value instanceof Date)
    return JSON.stringify(value ?? null);
  return `{${Object.entries(value)
    .map(([key, inner]) => `${JSON.stringify(key)}:${nestedText(inner)}`)
    .join()}}`;
}

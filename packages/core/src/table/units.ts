// Units of measurement, as cells and column names state them. Nothing is ever converted.
import { RbfError } from "../base/errors.js";
import type { Notation } from "./table.js";

/** The unit of a column in a version 1 model, which did not record one. Every unit agrees with it. */
export const ANY_UNIT = "*";

const WITH_UNIT =
  /^[-−+(]?([$€£¥₹]) ?[-−]?[\d.,]+\)?$|^[-−+]?[\d.,][\d.,\s]{0,30}?(?:e[+-]?\d+)?\s?([%‰$€£¥₹]|°[CF]?|\p{L}[\p{L}/²³]{0,7})$/u;
const BRACKETED = /(?<=\S)\s*[([]([^()[\]]{1,16})[)\]]\s*$/;

/** The unit in a cell such as "20 kg", "20kg", "12%" or "$5". */
export function unitOfCell(text: string): string | undefined {
  const parts = WITH_UNIT.exec(text);
  return parts ? (parts[1] ?? parts[2]) : undefined;
}

/** The cell's text without its unit, if that is the given one. */
export function withoutUnit(written: string, unit: string | undefined): string {
  const text = written.trim();
  const found = unit && unitOfCell(text);
  if (!found || (found !== unit && !isSameUnit(found, unit))) return text;
  const at = text.lastIndexOf(found);
  return (text.slice(0, at) + text.slice(at + found.length).trimStart()).trim();
}

/** Letter case counts only where it tells milli from mega, as in mW and MW. */
export function isSameUnit(a: string, b: string): boolean {
  const [first, second] = [a, b].map((unit) => unit.normalize("NFKC").trim());
  const isOtherPrefix = /^m./i.test(first) && first.slice(1) === second.slice(1);
  return first === second || (!isOtherPrefix && first.toLowerCase() === second.toLowerCase());
}

/** "mass" for "mass (kg)". */
export function nameWithoutUnit(name: string): string {
  return name.replace(BRACKETED, "");
}

type Named = Notation & { readonly name: string };

/** The unit of a column's cells or, failing that, the one in a name such as "mass (kg)". */
export function unitOfColumn({ name, unit }: Named): string | undefined {
  return unit === undefined || unit === ANY_UNIT ? BRACKETED.exec(name)?.[1] : unit;
}

/** Refuses a column that states another unit than the model's column has. */
export function requireSameUnit(column: Named, known: Named): void {
  const [found, wanted] = [unitOfColumn(column), unitOfColumn(known)];
  if (found === undefined || wanted === undefined) return;
  if (known.unit === ANY_UNIT && column.unit !== undefined) return;
  // A column "price (USD)" whose cells were like "$5" has two names for its unit.
  const names = [wanted, unitOfColumn({ name: known.name }) ?? wanted];
  if (names.some((unit) => isSameUnit(found, unit))) return;
  const message = `Column "${column.name}" is in "${found}", but the model was trained on "${wanted}". Convert it to "${wanted}".`;
  throw new RbfError("bad-data", message);
}

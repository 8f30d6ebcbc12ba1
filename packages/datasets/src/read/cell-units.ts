import { RbfError } from "@rbf/core";
import {
  ANY_UNIT,
  cellText,
  requireSameUnit,
  unitOfColumn,
  withoutUnit,
  type Cell,
} from "@rbf/core/internal";
import { mostCommon } from "./block.js";
import type { ColumnPlan } from "./known-columns.js";
import { evidentUnit, readPlainNumber } from "./numbers.js";

/** A column has a unit if this share of its first filled cells carry it. */
const UNIT_SAMPLE = { cells: 100, share: 0.9 };

/**
 * The unit to take off a column's cells: null if there is none, and undefined while all are empty.
 * A known column is refused if its cells, its name or its line of units state another unit.
 */
export function findCellUnit(
  { ownName: name, unit: stated, known }: ColumnPlan,
  cells: readonly Cell[],
  place: (row: number) => string,
): string | null | undefined {
  const rows: number[] = [];
  for (let row = 0; row < cells.length && rows.length < UNIT_SAMPLE.cells; row++) {
    if (/[\p{L}\d]/u.test(cellText(cells[row]) ?? "")) rows.push(row);
  }
  const texts = rows.map((row) => cellText(cells[row])!);
  if (texts.length === 0) return undefined;
  if (!known) return commonUnit(texts);

  const isUnrecorded = known.unit === ANY_UNIT;
  const expected = isUnrecorded ? undefined : unitOfColumn(known);
  const cellsAgree = texts.every((text) => withoutUnit(text, expected) !== text);
  requireSameUnit({ name, unit: cellsAgree ? undefined : stated }, known);
  if (expected) return expected;
  const unit = commonUnit(texts);
  // A spreadsheet adds or drops a currency sign as a format, which never changes the amount.
  if (!unit || isUnrecorded || /\p{Sc}/u.test(unit)) return unit;
  const at = texts.findIndex((text) => evidentUnit(text) === unit);
  const message =
    `Column "${name}", ${place(rows[at])}: "${texts[at]}" is in "${unit}", but the model was ` +
    "trained on plain numbers. Give plain numbers, in the unit of the training data.";
  throw new RbfError("bad-data", message);
}

function commonUnit(texts: readonly string[]): string | null {
  const suspects = texts.filter((text) => Number.isNaN(readPlainNumber(text, ".")));
  const [unit, count] = mostCommon(suspects.map(evidentUnit).filter(Boolean));
  return count >= UNIT_SAMPLE.share * texts.length ? unit! : null;
}

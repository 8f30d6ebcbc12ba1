import type { Column } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { source } from "../state/source.js";
import { edits, study } from "../state/study.js";

const MOST_ROWS = 50;
const MOST_COLUMNS = 60;

function cellText({ type, values }: Column, row: number): string {
  const cell = values[row];
  if (typeof cell !== "number") return cell ?? "";
  if (Number.isNaN(cell)) return "";
  if (type === "date") return new Date(cell).toISOString().replace("T00:00:00.000Z", "");
  return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(8)));
}

/** The first rows, as they were understood. */
export function TablePreview() {
  const table = edits.value?.tables.at(-1) ?? source.value?.table;
  if (!table) return <div class="blank">There is no table to show.</div>;
  const rows = Array.from({ length: Math.min(table.rows, MOST_ROWS) }, (_, row) => row);
  const columns = table.columns.slice(0, MOST_COLUMNS);
  return (
    <div class="pane">
      <div class="caption">
        <div>
          <h2>The data as it was read</h2>
          <p class="note">
            {rows.length} of {counted(table.rows, "row")}, {columns.length} of{" "}
            {counted(table.columns.length, "column")}
          </p>
        </div>
      </div>
      <div class="sheet" tabIndex={0} role="region" aria-label="First rows">
        <table>
          <thead>
            <tr>
              {columns.map(({ name, type }) => (
                <th scope="col" class={type}>
                  {name}
                  <small>{study.value?.target.includes(name) ? `${type}, target` : type}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {columns.map((column) => (
                  <td class={column.type}>{cellText(column, row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

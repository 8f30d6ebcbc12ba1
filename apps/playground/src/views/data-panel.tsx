import { counted } from "@rbf/core/internal";
import type { Source } from "../protocol.js";
import { catalog, change, settings } from "../state/choices.js";
import { readOptions } from "../state/read-options.js";
import { savedFile, scoring } from "../state/saved-model.js";
import { isOwnFile } from "../state/settings.js";
import { dataFault, datasetEntry, source } from "../state/source.js";
import { ColumnRoles } from "./column-roles.js";
import { Gallery } from "./gallery.js";
import { OptionForm } from "./option-form.js";
import { Panel } from "./parts.js";

const SEPARATORS: Record<string, string> = {
  ",": "commas",
  ";": "semicolons",
  "\t": "tabs",
  " ": "spaces",
};

function Reading({ source: { table, reading } }: { source: Source }) {
  if (!reading) return null;
  const { format, encoding, delimiter, sheet, decimal, headerLine } = reading.layout;
  // A saved model reads the file by its own columns.
  const { notices } = savedFile.value ? (scoring.value.result ?? {}) : reading;
  const facts = [
    counted(table.rows, "row"),
    counted(table.columns.length, "column"),
    format,
    encoding,
    sheet && `sheet ${sheet}`,
    delimiter && `split at ${SEPARATORS[delimiter] ?? delimiter}`,
    decimal === "," && "decimal commas",
    headerLine && `names on line ${headerLine}`,
  ];
  return (
    <div class="reading" role="group" aria-label="How the file was read">
      {facts.map((fact) => (fact ? <span class="badge">{fact}</span> : null))}
      {notices?.map((notice) => (
        <p class="note">{notice}</p>
      ))}
    </div>
  );
}

export function DataPanel() {
  const { data, dataOptions } = settings.value;
  const entry = datasetEntry.value;
  const isFile = isOwnFile(data);
  const options = isFile
    ? readOptions
    : (entry?.options ?? []).map((option, i) => ({ common: i < 2, ...option }));
  return (
    <Panel title="Data" name="data">
      <Gallery />
      <p class="note">{isFile ? "Your file never leaves this browser." : entry?.description}</p>
      {entry?.credit && <p class="note credit">From {entry.credit}</p>}
      {source.value && <Reading source={source.value} />}
      {catalog.value && (
        <OptionForm
          key={data}
          options={options.map((option) =>
            options.length <= 3 ? { ...option, common: true } : option,
          )}
          texts={dataOptions}
          onChange={(texts) => change({ dataOptions: texts })}
          fault={dataFault.value}
          more={isFile ? "Read it another way" : "More options"}
        />
      )}
      {source.value &&
        !source.value.test &&
        !savedFile.value &&
        (isFile || source.value.table.columns.length > 2) && <ColumnRoles />}
    </Panel>
  );
}

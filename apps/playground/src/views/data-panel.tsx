import { counted } from "@rbf/core/fitting";
import { catalog, change, settings } from "../state/choices.js";
import { readOptions } from "../state/read-options.js";
import { OWN_FILE } from "../state/settings.js";
import { dataFault, datasetEntry, source, type LoadedSource } from "../state/source.js";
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

function Reading({ source: { table, reading } }: { source: LoadedSource }) {
  if (!reading) return null;
  const { format, encoding, delimiter, sheet, decimal, headerLine } = reading.layout;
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
      {reading.notices.map((notice) => (
        <p class="note">{notice}</p>
      ))}
    </div>
  );
}

export function DataPanel() {
  const { data, dataOptions } = settings.value;
  const entry = datasetEntry.value;
  const isFile = data === OWN_FILE;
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
      {source.value && !source.value.test && (isFile || source.value.table.columns.length > 2) && (
        <ColumnRoles />
      )}
    </Panel>
  );
}

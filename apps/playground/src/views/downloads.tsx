// The files that the page gives. All but the training rows are made from the model on show.
import { useSignal } from "@preact/signals";
import type { ExportFormat } from "@rbf/export";
import { Download as DownloadIcon } from "lucide-preact";
import { faultOf, type Download, type Fault } from "../protocol.js";
import { ROWS_FILE } from "../reproduce/recipe.js";
import { engine } from "../state/connection.js";
import { current } from "../state/display.js";
import { savedFile } from "../state/saved-model.js";
import { study } from "../state/study.js";
import { theme } from "../state/theme.js";
import type { Origin } from "../state/timeline.js";
import { Alert } from "./parts.js";

const LANGUAGES: Record<ExportFormat, { label: string; file: string }> = {
  js: { label: "JavaScript", file: "model.mjs" },
  python: { label: "Python", file: "model.py" },
  c: { label: "C", file: "model.c" },
  glsl: { label: "GLSL", file: "model.glsl" },
  onnx: { label: "ONNX", file: "model.onnx" },
};

const HOLDS_ROWS =
  "The saved model holds training rows, which anyone with the file can read. For one that does not, train auto or kmeans with Hide rows.";

function save(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const plain = async (making: Promise<string | Uint8Array>): Promise<Download> => ({
  content: (await making) as BlobPart,
});

export function Downloads() {
  const format = useSignal<ExportFormat>("js");
  /** What the last download had to say, which holds only for the model that it was of. */
  const remarks = useSignal<{ of?: Origin; notices?: readonly string[]; fault?: Fault }>({});
  const { moment, picture, origin } = current.value ?? {};
  const data = origin?.data;
  /** Consent holds only for the model that it was given for. */
  const consent = useSignal<Origin>();
  const includeRows = origin !== undefined && consent.value === origin;
  const rows = savedFile.value ? undefined : study.value?.training;

  const button = (label: string, name: string, make: (() => Promise<Download>) | undefined) => {
    const download = async () => {
      try {
        const { content, notices } = await make!();
        save(name, content);
        remarks.value = { of: origin, notices };
      } catch (error) {
        remarks.value = { of: origin, fault: faultOf(error) };
      }
    };
    return (
      <button type="button" class="button" disabled={!make} title={name} onClick={download}>
        <DownloadIcon size={14} aria-hidden /> {label}
      </button>
    );
  };
  const { notices = [], fault } = remarks.value.of === origin ? remarks.value : {};
  return (
    <>
      <div class="downloads">
        {button(
          "Model",
          "model.json",
          moment &&
            (async () => ({
              content: await engine.file("modelJson", moment),
              notices: moment.holdsRows ? [HOLDS_ROWS] : [],
            })),
        )}
        {button(
          "Predictions",
          "predictions.csv",
          moment && data && (() => engine.file("predictions", moment.model, data)),
        )}
        {button(
          "Figure",
          "figure.svg",
          picture && (() => plain(engine.file("toSvg", picture.figure, { theme: theme.value }))),
        )}
        {button(
          "Training rows",
          ROWS_FILE,
          rows && (() => plain(engine.file("trainingRowsCsv", rows))),
        )}
        {button(
          "Code",
          LANGUAGES[format.value].file,
          moment && (() => plain(engine.file("exportedCode", moment, format.value, includeRows))),
        )}
        <select
          aria-label="Language of the code"
          onChange={(event) => (format.value = event.currentTarget.value as ExportFormat)}
        >
          {Object.entries(LANGUAGES).map(([name, { label }]) => (
            <option value={name}>{label}</option>
          ))}
        </select>
      </div>
      {(includeRows || fault?.option === "includeRows") && (
        <label class="check">
          <input
            type="checkbox"
            checked={includeRows}
            onChange={(event) => (consent.value = event.currentTarget.checked ? origin : undefined)}
          />
          Include rows in the code
        </label>
      )}
      {notices.length > 0 && (
        <div role="log" aria-label="Notes on the download">
          {notices.map((notice) => (
            <p class="note">{notice}</p>
          ))}
        </div>
      )}
      <Alert text={fault?.message} />
    </>
  );
}

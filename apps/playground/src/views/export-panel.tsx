import { useComputed, useSignal } from "@preact/signals";
import type { ExportFormat } from "@rbf/export";
import { Check, Copy, Download, Link } from "lucide-preact";
import { faultOf } from "../protocol.js";
import { commandFor } from "../reproduce/command.js";
import { programFor } from "../reproduce/program.js";
import { recipe, ROWS_FILE } from "../reproduce/recipe.js";
import { settings } from "../state/choices.js";
import { engine } from "../state/connection.js";
import { shown } from "../state/display.js";
import { savedFile } from "../state/saved-model.js";
import { toHash } from "../state/settings.js";
import { dataValues, ownFile, source } from "../state/source.js";
import { study } from "../state/study.js";
import { theme } from "../state/theme.js";
import { Alert, IconButton, Panel } from "./parts.js";

const LANGUAGES: Record<ExportFormat, { label: string; file: string }> = {
  js: { label: "JavaScript", file: "model.mjs" },
  python: { label: "Python", file: "model.py" },
  c: { label: "C", file: "model.c" },
  glsl: { label: "GLSL", file: "model.glsl" },
  onnx: { label: "ONNX", file: "model.onnx" },
};

function save(name: string, content: BlobPart | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Downloads() {
  const fault = useSignal<string>();
  const format = useSignal<ExportFormat>("js");
  const hasPicture = useComputed(() => shown.value?.picture !== undefined).value;
  const button = (
    label: string,
    name: string,
    make: () => Promise<BlobPart | Uint8Array>,
    isReady = hasPicture,
  ) => {
    const download = () =>
      make().then(
        (content) => ((fault.value = undefined), save(name, content)),
        (error) => (fault.value = faultOf(error).message),
      );
    return (
      <button type="button" class="button" disabled={!isReady} title={name} onClick={download}>
        <Download size={14} aria-hidden /> {label}
      </button>
    );
  };
  const moment = () => shown.value!.moment;
  const data = () => ({
    ...(source.value!.dataset ? { dataset: source.value!.dataset } : { file: ownFile.value! }),
    options: dataValues.value,
  });
  return (
    <>
      <div class="downloads">
        {button("Model", "model.json", () => engine.file("modelJson", moment()))}
        {button(
          "Predictions",
          "predictions.csv",
          async () => (await engine.file("predictions", moment().model, data())).content,
          hasPicture && !!source.value,
        )}
        {button("Figure", "figure.svg", () =>
          engine.file("toSvg", shown.value!.picture!.figure, { theme: theme.value }),
        )}
        {button(
          "Training rows",
          ROWS_FILE,
          () => engine.file("tableToCsv", study.value!.training),
          !!study.value,
        )}
        {button("Code", LANGUAGES[format.value].file, () =>
          engine.file("exportedCode", moment(), format.value),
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
      <Alert text={fault.value} />
    </>
  );
}

function Reproduce() {
  const language = useSignal<"Command" | "TypeScript">("Command");
  const copied = useSignal<string>();
  const fault = useSignal<string>();
  if (!recipe.value || savedFile.value) return null;
  const code = (language.value === "Command" ? commandFor : programFor)(recipe.value);
  const link = new URL(toHash(settings.value), location.href).href;
  const copy = (text: string) => async () => {
    try {
      await navigator.clipboard.writeText(text);
      [copied.value, fault.value] = [text, undefined];
    } catch {
      fault.value = "The browser does not allow copying here. Select the text and copy it.";
    }
  };
  const { data } = recipe.value;
  return (
    <>
      <div class="tabs small" role="group" aria-label="Repeat this run">
        {(["Command", "TypeScript"] as const).map((name) => (
          <button
            type="button"
            aria-pressed={name === language.value}
            onClick={() => (language.value = name)}
          >
            {name}
          </button>
        ))}
        <IconButton
          icon={copied.value === code ? Check : Copy}
          label="Copy the code"
          onClick={copy(code)}
        />
        <IconButton
          icon={copied.value === link ? Check : Link}
          label="Copy a link to these settings"
          onClick={copy(link)}
        />
      </div>
      <pre tabIndex={0} aria-label="Code that repeats this run">
        {code}
      </pre>
      {"file" in data && data.file === ROWS_FILE && (
        <p class="note">Download the training rows to run this.</p>
      )}
      <Alert text={fault.value} />
    </>
  );
}

export function ExportPanel() {
  return (
    <Panel title="Take it with you" name="export">
      <Downloads />
      <Reproduce />
    </Panel>
  );
}

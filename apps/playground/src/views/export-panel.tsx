import { useSignal } from "@preact/signals";
import { Check, Copy, Link } from "lucide-preact";
import { commandFor } from "../reproduce/command.js";
import { programFor } from "../reproduce/program.js";
import { PLUGINS_FILE, recipe, ROWS_FILE, SITE_PLUGINS } from "../reproduce/recipe.js";
import { settings } from "../state/choices.js";
import { savedFile } from "../state/saved-model.js";
import { toHash } from "../state/settings.js";
import { Downloads } from "./downloads.js";
import { Alert, IconButton, Panel } from "./parts.js";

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
  const { data, plugins } = recipe.value;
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
      {plugins === SITE_PLUGINS && (
        <p class="note">
          It needs{" "}
          <a class="link" href="plugins.js" download={PLUGINS_FILE}>
            this site's plugins
          </a>
          .
        </p>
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

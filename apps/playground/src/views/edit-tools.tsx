import { Trash, Undo2 } from "lucide-preact";
import type { Picture } from "../protocol.js";
import { brush, deletePoint, selected, undoEdit } from "../state/editing.js";
import { edits, setEdits } from "../state/study.js";
import { IconButton, Select } from "./parts.js";
import { brushValue } from "./point-editor.js";

function Brush({ picture }: { picture: Picture }) {
  const [label, value] = [`${picture.targets[0]} of new points`, String(brushValue(picture))];
  const choose = (text: string) => void (brush.value = text);
  return (
    <label class="brush">
      New points
      {picture.classes ? (
        <Select
          label={label}
          value={value}
          choices={picture.classes.map(String)}
          onChoose={choose}
        />
      ) : (
        <input
          type="number"
          step="any"
          aria-label={label}
          defaultValue={value}
          onInput={(event) => choose(event.currentTarget.value)}
        />
      )}
    </label>
  );
}

export function EditTools({ picture }: { picture: Picture }) {
  return (
    <div class="tools">
      <p class="note" id="editing-help">
        <span class="by-pointer">
          Drag a point, click to add one, or double-click to delete it.
        </span>
        <span class="by-touch">Drag a point, or tap to add one.</span>
        <span class="by-keys">
          Page Up and Down pick a point, arrows move it, Enter adds, Delete removes.
        </span>
      </p>
      {picture.kind === "map" && <Brush key={picture.figure.title} picture={picture} />}
      {edits.value && (
        <button type="button" class="link" onClick={() => setEdits(undefined)}>
          Restore data
        </button>
      )}
      <IconButton icon={Undo2} label="Undo" onClick={undoEdit} disabled={!edits.value} />
      <IconButton
        icon={Trash}
        label="Delete the point"
        onClick={() => deletePoint(selected.value!, picture.figure)}
        disabled={selected.value === undefined}
      />
    </div>
  );
}

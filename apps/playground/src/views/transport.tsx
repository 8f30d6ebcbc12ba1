import { Pause, Play, RotateCcw, Square, StepForward } from "lucide-preact";
import { job } from "../state/job.js";
import { pause, play, progress, reset, seek, status, step, stop } from "../state/player.js";
import { savedFile, scoring } from "../state/saved-model.js";
import { isLoading } from "../state/study.js";
import { position, timeline } from "../state/timeline.js";
import { IconButton } from "./parts.js";

function SavedModel({ name }: { name: string }) {
  const remark = scoring.value.result?.remark ?? scoring.value.fault?.message;
  return (
    <div class="transport">
      <p class="saved">
        Showing the saved model <strong>{name}</strong>.
        {remark && <span class="note"> {remark}</span>}
      </p>
      <button type="button" class="button" onClick={() => (savedFile.value = undefined)}>
        Back to training
      </button>
    </div>
  );
}

export function Transport() {
  if (savedFile.value) return <SavedModel name={savedFile.value.name} />;
  const { moments } = timeline.value;
  const isTraining = status.value === "training";
  const at = (isTraining && progress.value) || moments.at(position.value);
  const word = isLoading.value ? "loading" : status.value;
  const disabled = !job.value;
  return (
    <div class="transport">
      <IconButton icon={RotateCcw} label="Reset" onClick={reset} disabled={disabled} />
      <IconButton
        class="primary"
        icon={isTraining ? Pause : Play}
        label={isTraining ? "Pause" : "Play"}
        onClick={isTraining ? pause : play}
        disabled={disabled}
      />
      <IconButton icon={StepForward} label="Step" onClick={step} disabled={disabled} />
      <IconButton
        icon={Square}
        label="Stop"
        onClick={stop}
        disabled={!isTraining && status.value !== "paused"}
      />
      <input
        type="range"
        aria-label="History"
        aria-valuetext={`Step ${at?.step ?? 0}`}
        min={0}
        max={Math.max(moments.length - 1, 0)}
        value={position.value}
        disabled={moments.length < 2}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <div class="counter">
        <span role="status" class={word}>
          {word}
        </span>
        <span>
          step <strong data-testid="step">{at?.step ?? 0}</strong>
        </span>
      </div>
    </div>
  );
}

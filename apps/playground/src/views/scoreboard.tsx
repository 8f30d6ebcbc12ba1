import { computed } from "@preact/signals";
import { formatNumber } from "@rbf/plot/view";
import type { Moment, Values } from "../protocol.js";
import { current, shown } from "../state/display.js";
import { savedFile } from "../state/saved-model.js";
import { timeline } from "../state/timeline.js";
import { historyFigure } from "./history-figure.js";
import { errorName, errorText, Panel, SizedFigure, timeText } from "./parts.js";

function tally(words: readonly string[]): string {
  return [...new Set(words)]
    .map((word) => `${words.filter((each) => each === word).length} ${word}`)
    .join(", ");
}

function Outcome({ moment: { outcome, milliseconds }, given }: { moment: Moment; given?: Values }) {
  if (!outcome) return null;
  const chosen = Object.entries(outcome.details).flatMap(([name, value]) => {
    if (given?.[name] === value) return [];
    if (typeof value === "number") return [`${name} ${formatNumber(value)}`];
    return typeof value === "string" ? [`${name} ${value}`] : [];
  });
  return (
    <div class="outcome">
      <p class="note">
        Finished{milliseconds > 0 && ` in ${timeText(milliseconds)}`}: {outcome.stopReason}.
      </p>
      {outcome.fates.length > 0 && (
        <p class="note" data-testid="redundant">
          Redundant units: <strong>{tally(outcome.fates)}</strong>.
        </p>
      )}
      {chosen.map((fact) => (
        <span class="badge">{fact}</span>
      ))}
      {outcome.repairs.length > 0 && (
        <details>
          <summary>
            Repairs <span class="badge">{outcome.repairs.length}</span>
          </summary>
          {outcome.repairs.map(({ message }) => (
            <p class="note">{message}</p>
          ))}
        </details>
      )}
    </div>
  );
}

/** It follows the picture, so that the two are drawn together. */
const history = computed(() => {
  const { moments } = timeline.peek();
  const at = shown.value ? moments.indexOf(shown.value.moment) : -1;
  return shown.value && historyFigure(moments, at < 0 ? moments.length - 1 : at);
});

export function Scoreboard() {
  const { moment, origin } = shown.value ?? {};
  const given = origin && "options" in origin ? origin.options : undefined;
  const name = errorName(moment?.task);
  return (
    <Panel title="Results" name="scores">
      <div aria-busy={!current.value}>
        <dl class="stats">
          <div class="lead">
            <dt class="contrast">Test {name}</dt>
            <dd data-testid="test-error">{errorText(moment, "testError")}</dd>
          </div>
          <div>
            <dt class="fit">{savedFile.value ? `${name} on this data` : `Training ${name}`}</dt>
            <dd data-testid="training-error">{errorText(moment, "trainingError")}</dd>
          </div>
          <div>
            <dt>Units</dt>
            <dd data-testid="units">{moment?.units ?? "–"}</dd>
          </div>
        </dl>
        {moment?.baselineError !== undefined && (
          <p class="note" data-testid="baseline">
            Always guessing the majority class: {errorText(moment, "baselineError")} error.
          </p>
        )}
        <div class="history">{history.value && <SizedFigure figure={history.value} />}</div>
        {moment && <Outcome moment={moment} given={given} />}
      </div>
    </Panel>
  );
}

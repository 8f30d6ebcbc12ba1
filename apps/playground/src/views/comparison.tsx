import { counted } from "@rbf/core/internal";
import { rank } from "@rbf/jobs";
import { useMemo } from "preact/hooks";
import { faultOf } from "../protocol.js";
import { catalog } from "../state/choices.js";
import {
  compared,
  queue,
  standings,
  ticked,
  timeLimit,
  turnProgress,
  watchTrain,
  type Score,
} from "../state/comparison.js";
import { study } from "../state/study.js";
import { Alert, errorName, errorText, SizedFigure, timeText } from "./parts.js";

function ScoreCard({ name, score, isBest }: { name: string; score: Score; isBest: boolean }) {
  const { moment, picture } = score;
  const which = moment.testError === undefined ? "training" : "test";
  const figure = useMemo(
    () => ({
      ...picture.figure,
      strip: undefined,
      marks: picture.figure.marks.map((mark) => ({ ...mark, label: undefined })),
    }),
    [picture],
  );
  return (
    <article class={isBest ? "entrant best" : "entrant"} aria-label={name}>
      <h3>
        <button type="button" class="link" onClick={() => watchTrain(name)} title="Watch it train">
          {name}
        </button>
        {isBest && <span class="badge">lowest test error</span>}
      </h3>
      <p class="note">
        {which} {errorName(moment.task)} <strong>{errorText(moment, `${which}Error`)}</strong> ·{" "}
        {counted(moment.units, "unit")} · {timeText(moment.milliseconds)}
      </p>
      <SizedFigure figure={figure} />
    </article>
  );
}

function Queue() {
  const [current, ...waiting] = queue.value;
  const { step, total } = turnProgress.value ?? {};
  return (
    <div class="queue">
      <p class="note" data-testid="queue">
        {current ? `Testing ${current}` : "Each trainer has its defaults. The best comes first."}
        {waiting.length > 0 && `; ${waiting.length} waiting`}
      </p>
      {current && (
        <progress
          key={!total}
          aria-label={`Progress of ${current}`}
          {...(total && { max: total, value: step })}
        />
      )}
      <label class="note">
        Seconds for each
        <input
          type="number"
          min={0}
          step="any"
          defaultValue={timeLimit.peek()}
          onChange={({ currentTarget: input }) => {
            if (input.valueAsNumber > 0) timeLimit.value = input.valueAsNumber;
            else input.valueAsNumber = timeLimit.value;
          }}
        />
      </label>
    </div>
  );
}

/** Trainers side by side, each with its defaults. */
export function Comparison() {
  const names = compared.value;
  const toggle = (name: string) =>
    (ticked.value = names.includes(name)
      ? names.filter((each) => each !== name)
      : [...names, name]);
  const tested = standings.value.filter(({ trainer }) => names.includes(trainer));
  const ranked = rank(
    tested.flatMap(({ trainer, score }) =>
      score ? { trainer, score, error: score.moment.testError } : [],
    ),
  );
  if (!study.value) return <div class="blank">There is no data to compare trainers on.</div>;
  return (
    <div class="pane">
      <div class="chips" role="group" aria-label="Trainers to compare">
        {catalog.value?.trainers.map(({ name, description }) => (
          <button
            type="button"
            title={description}
            aria-pressed={names.includes(name)}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <Queue />
      {tested.map(
        ({ trainer, score, failure }) =>
          !score && <Alert key={trainer} text={`${trainer}: ${faultOf(failure).message}`} />,
      )}
      <div class="entrants">
        {ranked.map(({ trainer, score, error }) => (
          <ScoreCard
            key={trainer}
            name={trainer}
            score={score}
            isBest={error !== undefined && error === ranked[0].error}
          />
        ))}
      </div>
    </div>
  );
}

import { catalog, change, chooseTrainer } from "../state/choices.js";
import { compared, entrants, type Entrant } from "../state/comparison.js";
import { Alert, errorName, errorText, SizedFigure, timeText } from "./parts.js";

function Result({ name, entrant, isBest }: { name: string; entrant?: Entrant; isBest: boolean }) {
  const { moment, picture, fault } = entrant ?? {};
  const open = () => {
    chooseTrainer(name);
    change({ view: undefined });
  };
  const which = moment?.testError === undefined ? "training" : "test";
  return (
    <article class={isBest ? "entrant best" : "entrant"} aria-label={name} aria-busy={!entrant}>
      <h3>
        <button type="button" class="link" onClick={open} title="Watch it train">
          {name}
        </button>
        {isBest && <span class="badge">lowest test error</span>}
      </h3>
      {moment && (
        <p class="note">
          {which} {errorName(moment.task)} <strong>{errorText(moment, `${which}Error`)}</strong> ·{" "}
          {moment.units} units · {timeText(moment.milliseconds)}
        </p>
      )}
      {picture ? (
        <SizedFigure
          figure={{
            ...picture.figure,
            strip: undefined,
            marks: picture.figure.marks.map((mark) => ({ ...mark, label: undefined })),
          }}
        />
      ) : (
        <div class="blank">{fault ? <Alert text={fault} /> : "Training…"}</div>
      )}
    </article>
  );
}

/** Trainers side by side, each with its defaults. */
export function Comparison() {
  const names = compared.value;
  const toggle = (name: string) =>
    (compared.value = names.includes(name)
      ? names.filter((each) => each !== name)
      : [...names, name]);
  const errors = names.map((name) => entrants.value.get(name)?.moment?.testError);
  const least = Math.min(...errors.filter((error) => error !== undefined));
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
      <div class="entrants">
        {names.map((name, i) => (
          <Result
            key={name}
            name={name}
            entrant={entrants.value.get(name)}
            isBest={errors[i] === least}
          />
        ))}
      </div>
    </div>
  );
}

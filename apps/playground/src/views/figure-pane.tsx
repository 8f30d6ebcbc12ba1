import type { Picture } from "../protocol.js";
import { change } from "../state/choices.js";
import { current, shown, shownTarget } from "../state/display.js";
import { EditTools } from "./edit-tools.js";
import { Alert, Select, SizedFigure } from "./parts.js";
import { editableAxes, PointEditor } from "./point-editor.js";

/** Chooses the inputs of a slice or a map, and the target if there are several. */
function AxisChoices({ picture: { kind, figure, inputs, targets } }: { picture: Picture }) {
  const names = inputs
    .filter(({ type }) => kind === "slice" || type !== "category")
    .map(({ name }) => name);
  const axes =
    kind === "slice"
      ? [figure.x.label]
      : kind === "map" && names.length > 2
        ? [figure.x.label, figure.y.label]
        : [];
  const choose = (axis: number, name: string) =>
    change({ along: axes.includes(name) ? axes.toReversed() : axes.with(axis, name) });
  return (
    <>
      {targets.length > 1 && (
        <Select
          label="Target shown"
          value={shownTarget.value ?? targets[0]}
          choices={targets}
          onChoose={(name) => (shownTarget.value = name)}
        />
      )}
      {axes.map((name, axis) => (
        <Select
          label={axis === 0 ? "Input across" : "Input up"}
          value={name}
          choices={names}
          onChoose={(next) => choose(axis, next)}
        />
      ))}
    </>
  );
}

export function FigurePane() {
  const { picture, fault } = shown.value ?? {};
  if (!picture)
    return (
      <div class="blank">{fault ? <Alert text={fault} /> : <p>The fit will appear here.</p>}</div>
    );
  const { figure } = picture;
  const axes = editableAxes(picture);
  return (
    <div
      class={figure.equalAspect ? "pane square" : "pane"}
      aria-busy={!current.value}
      data-finished={current.value?.moment.outcome !== undefined}
    >
      <div class="caption">
        <div>
          <h2>{figure.title}</h2>
          {figure.note && (
            <p class="note" title={figure.note}>
              {figure.note}
            </p>
          )}
        </div>
        <AxisChoices picture={picture} />
      </div>
      <SizedFigure
        figure={figure}
        overlay={(size) => axes && <PointEditor picture={picture} axes={axes} size={size} />}
      />
      {axes && <EditTools picture={picture} />}
    </div>
  );
}

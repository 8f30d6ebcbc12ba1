// A layer over the figure that lets the pointer or the keyboard change the training rows.
import { batch } from "@preact/signals";
import type { Label } from "@rbf/core";
import { layOut, type Size } from "@rbf/plot/view";
import { useRef } from "preact/hooks";
import type { Picture } from "../protocol.js";
import { shown } from "../state/display.js";
import { brush, deletePoint, selected, setDragging, setPoint } from "../state/editing.js";
import { study } from "../state/study.js";

const MOST_ROWS = 2000;
const REACH = { mouse: 11, touch: 22 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Point = readonly [number, number];

/** The two columns that place a point, if the figure shows the current rows whole. */
export function editableAxes({
  kind,
  inputs,
  targets,
  classes,
  hasAllRows,
}: Picture): readonly string[] | undefined {
  const [now, { origin }] = [study.value, shown.value!];
  const drawn = origin && "study" in origin && origin.study;
  if (
    !hasAllRows ||
    !now ||
    !drawn ||
    now.dataset !== drawn.dataset ||
    now.training.rows > MOST_ROWS
  )
    return undefined;
  const names = inputs.map(({ name }) => name);
  const axes = kind === "fit" ? [...names, ...targets] : kind === "map" ? names : [];
  const isNumeric = (name: string) =>
    now.training.columns.some((column) => column.name === name && column.type !== "text");
  const isPlaced = kind === "map" || !classes;
  return axes.length === 2 && targets.length === 1 && isPlaced && axes.every(isNumeric)
    ? axes
    : undefined;
}

/** The target that a point added to a map gets. */
export function brushValue({ classes, figure }: Picture): Label {
  if (classes) return classes.find((label) => String(label) === brush.value) ?? classes[0];
  const typed = parseFloat(brush.value);
  return Number.isFinite(typed) ? typed : figure.ramp!.thresholds.at(-1)!;
}

export function PointEditor({
  picture,
  axes,
  size,
}: {
  picture: Picture;
  axes: readonly string[];
  size: Size;
}) {
  const drag = useRef<{ row: number; hasMoved: boolean }>();
  const { figure } = picture;
  const frame = layOut(figure, size).main;
  const rowCount = () => study.value!.training.rows;

  const placesOfRows = (): Point[] => {
    const { columns } = study.value!.training;
    const [x, y] = axes.map(
      (name) => columns.find((column) => column.name === name)!.values as Float64Array,
    );
    return Array.from(x, (_, row) => [frame.x(x[row]), frame.y(y[row])]);
  };
  const pointerAt = (
    { clientX, clientY }: { clientX: number; clientY: number },
    layer: EventTarget | null,
  ): Point => {
    const box = (layer as Element).parentElement!.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  };
  const rowNear = ([left, top]: Point, reach: number) => {
    let nearest: number | undefined;
    placesOfRows().forEach(([x, y], row) => {
      const distance = Math.hypot(x - left, y - top);
      if (distance < reach) [nearest, reach] = [row, distance];
    });
    return nearest;
  };
  const put = (row: number, [left, top]: Point, amends: boolean) => {
    const cells = new Map<string, Label>([
      [axes[0], frame.x.invert(Math.min(Math.max(left, frame.left + 1), frame.right - 1))],
      [axes[1], frame.y.invert(Math.min(Math.max(top, frame.top + 1), frame.bottom - 1))],
    ]);
    if (picture.kind === "map" && row === rowCount())
      cells.set(picture.targets[0], brushValue(picture));
    setPoint(row, cells, figure, amends);
  };

  const onPointerDown = (event: PointerEvent) => {
    const layer = event.currentTarget as HTMLElement;
    const row = rowNear(
      pointerAt(event, layer),
      event.pointerType === "touch" ? REACH.touch : REACH.mouse,
    );
    selected.value = row;
    drag.current = row === undefined || event.button !== 0 ? undefined : { row, hasMoved: false };
    if (drag.current) layer.setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent) => {
    const layer = event.currentTarget as HTMLElement;
    const [at, held] = [pointerAt(event, layer), drag.current];
    layer.style.cursor = held ? "grabbing" : rowNear(at, REACH.mouse) === undefined ? "" : "grab";
    const [x, y] = held ? placesOfRows()[held.row] : at;
    if (!held || (!held.hasMoved && Math.hypot(x - at[0], y - at[1]) < 3)) return;
    batch(() => {
      setDragging(true);
      put(held.row, at, held.hasMoved);
    });
    held.hasMoved = true;
  };
  const release = () => {
    drag.current = undefined;
    setDragging(false);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [row, places, arrow] = [selected.value, placesOfRows(), ARROWS[event.key]];
    const [x, y] = places[row ?? -1] ?? [
      (frame.left + frame.right) / 2,
      (frame.top + frame.bottom) / 2,
    ];
    const stride = event.shiftKey ? 25 : 5;
    if (event.key === "PageDown" || event.key === "PageUp" || (arrow && row === undefined)) {
      const order = [...places.keys()].sort((a, b) => places[a][0] - places[b][0]);
      selected.value = order.at(
        (order.indexOf(row ?? -1) + (event.key === "PageUp" ? -1 : 1)) % order.length,
      );
    } else if (arrow) put(row!, [x + stride * arrow[0], y + stride * arrow[1]], false);
    else if (event.key === "Enter") put(rowCount(), [x + 10, y - 10], false);
    else if (/^(Delete|Backspace)$/.test(event.key) && row !== undefined) deletePoint(row, figure);
    else return;
    event.preventDefault();
  };

  const handle = placesOfRows()[selected.value ?? -1];
  return (
    <div
      class="editor"
      role="application"
      aria-label="Training points"
      aria-describedby="editing-help"
      tabIndex={0}
      style={{
        left: frame.left,
        top: frame.top,
        width: frame.right - frame.left,
        height: frame.bottom - frame.top,
      }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={release}
      onKeyDown={onKeyDown}
      onClick={(event) =>
        selected.value === undefined &&
        put(rowCount(), pointerAt(event, event.currentTarget), false)
      }
      onDblClick={() => selected.value !== undefined && deletePoint(selected.value, figure)}
      // A finger on a point drags it; anywhere else it scrolls the page.
      onTouchMove={(event) => drag.current && event.preventDefault()}
    >
      {handle && (
        <span
          class="handle"
          style={{ translate: `${handle[0] - frame.left}px ${handle[1] - frame.top}px` }}
        />
      )}
    </div>
  );
}

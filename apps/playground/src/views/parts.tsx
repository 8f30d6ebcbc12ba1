// Small pieces that several panels share.
import { useSignal } from "@preact/signals";
import type { Figure } from "@rbf/plot";
import { FigureView, formatNumber, formatShare, type Size } from "@rbf/plot/view";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Moment } from "../protocol.js";
import { openFile } from "../state/open-file.js";
import { theme } from "../state/theme.js";

export function Alert({ text, id }: { text?: string; id?: string }) {
  return text ? (
    <p class="alert" role="alert" id={id}>
      {text}
    </p>
  ) : null;
}

export function Panel({
  title,
  name,
  children,
}: {
  title: string;
  name: string;
  children: ComponentChildren;
}) {
  return (
    <section class={`card panel ${name}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly class?: string;
}

export function IconButton({ icon: Icon, label, class: more = "", ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`icon ${more}`} aria-label={label} title={label} {...rest}>
      <Icon size={18} aria-hidden />
    </button>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly choices: readonly string[];
  readonly onChoose: (choice: string) => void;
  readonly class?: string;
}

export function Select({ label, value, choices, onChoose, ...rest }: SelectProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
      {...rest}
    >
      {choices.map((choice) => (
        <option value={choice}>{choice}</option>
      ))}
    </select>
  );
}

export function FilePicker({
  children,
  class: style,
}: {
  children: ComponentChildren;
  class: string;
}) {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Clearing it lets the same file be picked again after it was corrected.
    if (file) void openFile(file).then(() => (input.value = ""));
  };
  return (
    <label class={`picker ${style}`}>
      <input type="file" class="unseen" onChange={pick} />
      {children}
    </label>
  );
}

interface SizedFigureProps {
  readonly figure: Figure;
  /** Draws something over the figure. */
  readonly overlay?: (size: Size) => ComponentChildren;
}

/** A figure that fills its box. */
export function SizedFigure({ figure, overlay }: SizedFigureProps) {
  const box = useRef<HTMLDivElement>(null);
  const size = useSignal<Size>();
  useLayoutEffect(() => {
    const measure = () =>
      (size.value = { width: box.current!.clientWidth, height: box.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  // Preact skips a node that it has seen, so a drag redraws only once the new fit is there.
  const drawing = useMemo(
    () => size.value && <FigureView figure={figure} theme={theme.value} {...size.value} />,
    [figure, theme.value, size.value],
  );
  return (
    <div class="figure" ref={box}>
      {drawing}
      {size.value && overlay?.(size.value)}
    </div>
  );
}

export const errorName = (task: Moment["task"] | undefined) =>
  task === "classification" ? "error" : "RMSE";

export function errorText(
  moment: Moment | undefined,
  which: "trainingError" | "testError" | "baselineError",
): string {
  const error = moment?.[which];
  if (error === undefined) return "–";
  return moment?.task === "classification" ? formatShare(error) : formatNumber(error);
}

export function timeText(milliseconds: number): string {
  return milliseconds < 1000
    ? `${Math.ceil(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

// One option's control, chosen by its schema.
import { useSignal } from "@preact/signals";
import type { OptionDescription } from "@rbf/core";
import { useEffect, useId, useRef } from "preact/hooks";
import { catalog } from "../state/choices.js";
import { formsOf, nudge } from "../state/values.js";
import { Alert } from "./parts.js";

const TYPING_PAUSE = 450;

export interface FieldProps {
  readonly option: OptionDescription;
  readonly text: string;
  /** The value that the trainer chose, if it says. */
  readonly chosen?: unknown;
  readonly fault?: string;
  readonly onText: (text: string) => void;
}

type ControlProps = FieldProps & { readonly shared: { id: string; "aria-invalid": boolean } };

const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Every value that the option takes, if they are few. */
function choicesOf(option: OptionDescription): string[] | undefined {
  if (option.format === "kernel") return catalog.value?.kernels.map(({ name }) => name);
  const lists = formsOf(option).map((form) => {
    if (form.type === "boolean") return [true, false];
    return "const" in form ? [form.const] : form.enum;
  });
  return lists.every((list) => list !== undefined) ? lists.flat().map(textOf) : undefined;
}

function Choice({ option, text, onText, shared, choices }: ControlProps & { choices: string[] }) {
  const usual = option.default === undefined ? "" : textOf(option.default);
  const pick = (choice: string) => onText(choice === usual ? "" : choice);
  return (
    <select {...shared} value={text || usual} onChange={(event) => pick(event.currentTarget.value)}>
      {[...new Set([...(usual ? [] : [""]), ...choices, text || usual])].map((choice) => (
        <option value={choice}>{choice || "default"}</option>
      ))}
    </select>
  );
}

function Entry({ option, text, chosen, onText, shared }: ControlProps) {
  const draft = useSignal(text);
  const timer = useRef<number>();
  useEffect(() => {
    draft.value = text;
    return () => clearTimeout(timer.current);
  }, [text]);
  const commit = (next: string) => {
    clearTimeout(timer.current);
    draft.value = next;
    onText(next);
  };
  const type = (next: string) => {
    clearTimeout(timer.current);
    draft.value = next;
    timer.current = setTimeout(() => onText(next), TYPING_PAUSE);
  };
  const numeric = formsOf(option).find((form) => form.type === "number" || form.type === "integer");
  const current = [parseFloat(draft.value), option.default, chosen].find(Number.isFinite) as
    number | undefined;
  const move = (direction: 1 | -1) => commit(String(nudge(current, direction, numeric!)));
  const onKeyDown = (event: KeyboardEvent) => {
    if (!numeric || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    move(event.key === "ArrowUp" ? 1 : -1);
  };
  const stepper = (direction: 1 | -1, verb: string, sign: string) =>
    numeric && (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${verb} ${option.name}`}
        onClick={() => move(direction)}
      >
        {sign}
      </button>
    );
  return (
    <div class="entry">
      {stepper(-1, "Lower", "−")}
      <input
        {...shared}
        value={draft.value}
        placeholder={option.default === undefined ? "default" : textOf(option.default)}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => type(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {stepper(1, "Raise", "+")}
    </div>
  );
}

export function OptionField(props: FieldProps) {
  const { option, fault } = props;
  const id = useId();
  const shared = {
    id,
    "aria-invalid": fault !== undefined,
    "aria-describedby": `${id}-fault ${id}-help`,
  };
  const choices = choicesOf(option);
  return (
    <div class="field">
      <label for={id}>
        {option.name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}
      </label>
      {choices ? (
        <Choice {...props} shared={shared} choices={choices} />
      ) : (
        <Entry {...props} shared={shared} />
      )}
      <p class="help" id={`${id}-help`}>
        {option.description}
      </p>
      <Alert text={fault} id={`${id}-fault`} />
    </div>
  );
}

import type { OptionDescription } from "@rbf/core";
import type { Fault, Values } from "../protocol.js";
import { withText } from "../state/choices.js";
import type { Texts } from "../state/settings.js";
import { OptionField } from "./option-field.js";
import { Alert } from "./parts.js";

interface Props {
  readonly options: readonly OptionDescription[];
  readonly texts: Texts;
  readonly onChange: (texts: Texts) => void;
  readonly fault?: Fault;
  readonly chosen?: Values;
  /** The heading of the options that are folded away. */
  readonly more: string;
}

/** A form made from a schema: the common options first, and any error beside its option. */
export function OptionForm({ options, texts, onChange, fault, chosen, more }: Props) {
  // A link may set an option that does not exist, and the user must be able to clear it.
  const strays = Object.keys(texts).filter(
    (name) => !options.some((option) => option.name === name),
  );
  const all: OptionDescription[] = [
    ...options.filter(({ format }) => format !== "model"),
    ...strays.map((name) => ({ name, common: true })),
  ];
  const [first, rest] = [all.filter(({ common }) => common), all.filter(({ common }) => !common)];
  const isAtFault = ({ name }: OptionDescription) => name === fault?.option;
  const field = (option: OptionDescription) => (
    <OptionField
      key={option.name}
      option={option}
      text={Object.hasOwn(texts, option.name) ? texts[option.name] : ""}
      chosen={chosen?.[option.name]}
      fault={isAtFault(option) ? fault?.message : undefined}
      onText={(text) => onChange(withText(texts, option.name, text))}
    />
  );
  const unfoldIfAtFault = (details: HTMLDetailsElement | null) => {
    if (details && rest.some(isAtFault)) details.open = true;
  };
  const changed = rest.filter(({ name }) => name in texts).length;
  return (
    <>
      {!all.some(isAtFault) && <Alert text={fault?.message} />}
      {first.map(field)}
      {rest.length > 0 && (
        <details ref={unfoldIfAtFault}>
          <summary>
            {more} {changed > 0 && <span class="badge">{changed} set</span>}
          </summary>
          {rest.map(field)}
        </details>
      )}
    </>
  );
}

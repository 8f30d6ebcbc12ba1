// Which columns are predicted, and from which.
import { computed } from "@preact/signals";
import type { Fault } from "../protocol.js";
import { change, settings } from "../state/choices.js";
import { current } from "../state/display.js";
import { trainingFault } from "../state/player.js";
import { source } from "../state/source.js";
import { canHoldOut, roles, rolesFault, study } from "../state/study.js";
import { Alert, Select } from "./parts.js";

export const isAboutColumns = (fault?: Fault) =>
  ["target", "inputs", "ignore"].includes(fault?.option ?? "");

/** Training leaves out columns that cannot help, such as identifiers. */
const usedInputs = computed(() => {
  const { picture, moment } = current.value ?? {};
  return moment?.outcome && picture?.inputs.map(({ name }) => name);
});

export function ColumnRoles() {
  const { columns } = source.value!.table;
  const { target = [], ignore = settings.value.ignore } = roles.value ?? {};
  const fault = isAboutColumns(trainingFault.value) ? trainingFault.value : rolesFault.value;
  const roleOf = (name: string) =>
    target.includes(name) ? "target" : ignore.includes(name) ? "ignore" : "input";
  const others = (names: readonly string[], name: string) => names.filter((each) => each !== name);
  const assign = (name: string, role: string) =>
    change({
      target: role === "target" ? [...target, name] : others(target, name),
      ignore: role === "ignore" ? [...ignore, name] : others(ignore, name),
    });
  const used = usedInputs.value;
  const names = columns.map(({ name }) => name);
  return (
    <>
      <div class="field">
        <span>Target</span>
        <Select
          label="Target"
          value={target[0] ?? ""}
          choices={roles.value ? names : ["", ...names]}
          onChoose={(name) => change({ target: [name] })}
        />
      </div>
      <Alert text={fault?.message} />
      <ul class="roles">
        {columns
          .filter(({ name }) => name !== target[0])
          .map(({ name, type }) => (
            <li key={name} class={roleOf(name)}>
              <span title={name}>{name}</span>
              <small>
                {roleOf(name) === "input" && used?.includes(name) === false ? "left out" : type}
              </small>
              <Select
                label={`Role of ${name}`}
                value={roleOf(name)}
                choices={["input", "ignore", "target"]}
                onChoose={(role) => assign(name, role)}
              />
            </li>
          ))}
      </ul>
      {study.value?.notices?.map((notice) => (
        <p class="note">{notice}</p>
      ))}
      {canHoldOut.value && (
        <label class="check">
          <input
            type="checkbox"
            checked={settings.value.holdOut}
            onChange={(event) => change({ holdOut: event.currentTarget.checked })}
          />
          Keep a fifth of the rows for testing
        </label>
      )}
    </>
  );
}

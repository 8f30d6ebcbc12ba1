import { useComputed } from "@preact/signals";
import { catalog, change, chooseTrainer, settings } from "../state/choices.js";
import { shown } from "../state/display.js";
import { trainingFault } from "../state/player.js";
import { isAboutColumns } from "./column-roles.js";
import { OptionForm } from "./option-form.js";
import { Panel, Select } from "./parts.js";

export function TrainerPanel() {
  const { trainer, options } = settings.value;
  const { trainers = [], commonOptions = [] } = catalog.value ?? {};
  const entry = trainers.find(({ name }) => name === trainer);
  const finished = useComputed(() =>
    shown.value?.moment.outcome ? shown.value.moment : undefined,
  ).value;
  return (
    <Panel title="Trainer" name="trainer">
      <Select
        class="prominent"
        label="Trainer"
        value={trainer}
        choices={[...new Set([...trainers.map(({ name }) => name), trainer])]}
        onChoose={chooseTrainer}
      />
      <p class="note">{entry?.description}</p>
      {catalog.value && (
        <OptionForm
          key={trainer}
          options={[...(entry?.options ?? []), ...commonOptions]}
          texts={options}
          onChange={(texts) => change({ options: texts })}
          fault={isAboutColumns(trainingFault.value) ? undefined : trainingFault.value}
          chosen={finished && { ...finished.outcome?.details, units: finished.units }}
          more="More options"
        />
      )}
    </Panel>
  );
}

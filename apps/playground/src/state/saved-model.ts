// A model from a file, shown in place of a run until it is closed.
import { computed, effect, signal, untracked } from "@preact/signals";
import { faultOf, type DataChoice } from "../protocol.js";
import { answerTo } from "./answer.js";
import { engine } from "./connection.js";
import { chosenData } from "./source.js";
import { extend } from "./timeline.js";

/** A saved model, and the data that it is tried on. */
export interface SavedModel {
  readonly file: File;
  readonly data?: DataChoice;
}

export const savedFile = signal<File>();
export const openFault = signal<string>();

export const savedModel = computed(
  (): SavedModel | undefined =>
    savedFile.value && { file: savedFile.value, data: chosenData.value },
);

export const scoring = answerTo(savedModel, ({ file, data }) =>
  engine.file("openModel", file, data),
);

/** A file that is no model is refused before it can displace the current run. */
export async function openModel(file: File): Promise<void> {
  try {
    await engine.file("openModel", file);
    savedFile.value = file;
  } catch (error) {
    openFault.value = `${file.name}: ${faultOf(error).message}`;
  }
}

effect(() => {
  const { moment, study } = scoring.value.result ?? {};
  if (moment) untracked(() => extend({ origin: savedModel.value, study, moments: [] }, moment));
});

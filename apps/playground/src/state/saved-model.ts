// A model from a file, shown in place of a run until it is closed.
import { effect, signal } from "@preact/signals";
import { faultOf } from "../protocol.js";
import { engine } from "./connection.js";
import { source } from "./source.js";
import { extend } from "./timeline.js";

export const savedFile = signal<File>();
/** Why the model cannot be scored on the current data. */
export const mismatch = signal<string>();
export const openFault = signal<string>();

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
  if (!savedFile.value) return undefined;
  const study = source.value && { training: source.value.table, target: [], ignore: [] };
  let isCurrent = true;
  engine.file("openModel", savedFile.value, study).then(
    (opened) => {
      if (!isCurrent) return;
      mismatch.value = opened.mismatch?.message;
      extend({ study: opened.mismatch ? undefined : study, moments: [] }, opened.moment);
    },
    (error) => (openFault.value = faultOf(error).message),
  );
  return () => void (isCurrent = false);
});

// What happens to a file that the user drops or picks. It is only ever read as data.
import { batch } from "@preact/signals";
import { faultOf } from "../protocol.js";
import { chooseData, settings } from "./choices.js";
import { openFault, openModel } from "./saved-model.js";
import { OWN_FILE } from "./settings.js";
import { ownFile } from "./source.js";

const MOST_BYTES = 500e6;
const MODEL_START = /^(RBFB|\s*\{\s*"format"\s*:\s*"rbf)/;

export async function openFile(picked: File): Promise<void> {
  openFault.value = undefined;
  if (picked.size > MOST_BYTES) {
    openFault.value = `${picked.name} is over 500 MB, too much for a browser tab. Use rbf train.`;
    return;
  }
  try {
    // A copy stays readable if the file is then changed or moved.
    const file = new File([await picked.arrayBuffer()], picked.name);
    if (MODEL_START.test(await file.slice(0, 100).text())) return await openModel(file);
    // A link made with a file keeps its choices for when that file is opened again.
    const isAwaited = settings.value.data === OWN_FILE && !ownFile.value;
    batch(() => {
      ownFile.value = file;
      if (!isAwaited) chooseData(OWN_FILE, {});
    });
  } catch (error) {
    openFault.value = `${picked.name} could not be read: ${faultOf(error).message}`;
  }
}

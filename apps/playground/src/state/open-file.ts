// What happens to a file that the user drops or picks. It is only ever read as data.
import { batch } from "@preact/signals";
import { faultOf } from "../protocol.js";
import { chooseData, settings } from "./choices.js";
import { openFault, openModel } from "./saved-model.js";
import { OWN_FILE } from "./settings.js";
import { ownFile } from "./source.js";

const MOST_BYTES = 500e6;
const MODEL_START = /^(RBFB|\s*\{\s*"format"\s*:\s*"rbf)/;

/** Tells one file from another, without telling what either is called or holds. */
async function fingerprint(bytes: Uint8Array): Promise<string> {
  const { default: crc32 } = await import("crc-32");
  return (crc32.buf(bytes) >>> 0).toString(16);
}

export async function openFile(picked: File): Promise<void> {
  openFault.value = undefined;
  if (picked.size > MOST_BYTES) {
    openFault.value = `${picked.name} is over 500 MB, too much for a browser tab. Use rbf train.`;
    return;
  }
  try {
    const bytes = new Uint8Array(await picked.arrayBuffer());
    // A copy stays readable if the file is then changed or moved.
    const file = new File([bytes], picked.name);
    if (MODEL_START.test(await file.slice(0, 100).text())) return await openModel(file);
    const data = OWN_FILE + (await fingerprint(bytes));
    batch(() => {
      ownFile.value = { data, file };
      // A link made with this file keeps its choices.
      if (settings.value.data !== data) chooseData(data);
    });
  } catch (error) {
    openFault.value = `${picked.name} could not be read: ${faultOf(error).message}`;
  }
}

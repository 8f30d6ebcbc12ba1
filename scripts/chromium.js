import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that tests drive, if there is one. */
export const chromiumPath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find(existsSync);

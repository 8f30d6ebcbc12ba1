// Everything that the page can ask of a worker.
import { holdOut } from "@rbf/jobs";
import type { Moment, Pace, Study, Values, View } from "../protocol.js";
import { draw } from "./picture.js";
import { addPlugins, catalog, loadTrainer } from "./registry.js";
import { Run } from "./run.js";
import { loadSource, thumbnailOf } from "./sources.js";

const loading = addPlugins();
let study: Study | undefined;
let run: Promise<Run> | undefined;

export const service = {
  catalog,
  loadSource,
  holdOut,
  thumbnailOf,
  /** Must be answered before anything else is asked. */
  ready: () => loading,
  setStudy(next: Study | undefined) {
    study = next;
  },
  async start(name: string, options: Values) {
    // A run that failed to start has said so already.
    run?.then((last) => last.abandon()).catch(() => {});
    const rows = study!;
    run = loadTrainer(name).then((trainer) => new Run(rows, trainer, options));
    await run;
  },
  advance: async (pace: Pace) => (await run!).advance(pace),
  draw: (moment: Moment, view: View) => draw(moment, study, view),
  /** The file readers and writers are large, so they load on first use. */
  async file(name: keyof Files, values: unknown[]) {
    const files = await import("./files.js");
    return (files[name] as (...given: unknown[]) => unknown)(...values);
  },
};

export type Files = typeof import("./files.js");

// Everything that the page can ask of a worker.
import { holdOut } from "@rbf/jobs";
import type { Moment, Pace, Study, Values, View } from "../protocol.js";
import { draw } from "./picture.js";
import { addPlugins, catalog } from "./registry.js";
import { Run } from "./run.js";
import { loadSource, thumbnailOf } from "./sources.js";

const loading = addPlugins();
let study: Study | undefined;
let run: Run | undefined;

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
  start(trainer: string, options: Values) {
    run?.abandon();
    run = new Run(study!, trainer, options);
  },
  advance: (pace: Pace) => run!.advance(pace),
  draw: (moment: Moment, view: View) => draw(moment, study, view),
  /** The file readers and writers are large, so they load on first use. */
  async file(name: keyof Files, values: unknown[]) {
    const files = await import("./files.js");
    return (files[name] as (...given: unknown[]) => unknown)(...values);
  },
};

export type Files = typeof import("./files.js");

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runAccuracy } from "./accuracy.js";
import { runBrowser } from "./browser.js";
import { runCommandLine } from "./command-line.js";
import { runGrowth } from "./growth.js";
import { runLimits } from "./limits.js";
import { runReference } from "./reference.js";
import type { Settings } from "./settings.js";
import { runSpeed } from "./speed/run.js";
import { runDesigns } from "./trust/run.js";
import { runSurveys } from "./trust/surveys.js";

const suites: Record<string, (settings: Settings) => Promise<void> | void> = {
  speed: runSpeed,
  cli: runCommandLine,
  reference: runReference,
  accuracy: runAccuracy,
  trust(settings) {
    runDesigns(settings);
    return runSurveys(settings);
  },
  growth: runGrowth,
  limits: runLimits,
  browser: runBrowser,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    data: { type: "string" },
    trainer: { type: "string", default: "auto" },
    seeds: { type: "string", default: "1-20" },
    only: { type: "string", default: "" },
  },
});
if (positionals.length === 0 || !positionals.every((name) => Object.hasOwn(suites, name))) {
  console.error(
    `Usage: bench ${Object.keys(suites).join("|")}... [--python PATH] [--data FOLDER] [--only PATTERN] [--trainer NAME] [--seeds FIRST-LAST]`,
  );
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
const pattern = new RegExp(values.only, "i");
const [first, last] = values.seeds.split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, i) => first + i);
for (const name of positionals)
  await suites[name]({ ...values, seeds, wants: (row) => pattern.test(row) });

import { evaluate } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import type { ReadOptions } from "@rbf/datasets/read";
import { addReadFlags, FILE_HELP } from "../files/data-file.js";
import { readExamplesFor } from "../files/model-data.js";
import { readModel } from "../files/model-file.js";
import type { Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { formatConfusion, formatMetrics } from "../terminal/metrics.js";
import { formatJson, notify } from "../terminal/text.js";

export const define: Definition = (command, args) => {
  addReadFlags(command.option("--json", "print the errors as JSON"));
  command
    .description("Measure a model's error on a table that has its inputs and targets.")
    .argument("<model>", "a file saved by rbf train")
    .argument("<file>", FILE_HELP)
    .examples("rbf evaluate model.json test.csv", "rbf evaluate model.json test.csv --json")
    .action(async (modelPath: string, path: string, flags: ReadOptions & { json?: boolean }) => {
      const model = await readModel(modelPath, await loadRegistry(args, []));
      const table = await readExamplesFor(model, path, flags);
      const metrics = evaluate(model, { rows: table });
      const unscored = table.rows - metrics.rows;
      if (unscored > 0) notify(`Left out ${counted(unscored, "row")} with no target.`);
      const errors = formatMetrics([[counted(metrics.rows, "row"), metrics]], model.targetNames);
      const confusion = metrics.task === "classification" ? `\n${formatConfusion(metrics)}` : "";
      process.stdout.write(flags.json ? formatJson(metrics) : errors + confusion);
    });
};

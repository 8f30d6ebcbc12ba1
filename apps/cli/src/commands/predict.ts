import type { ReadOptions } from "@rbf/datasets/read";
import type { ResultOptions } from "@rbf/jobs";
import { predictFile } from "@rbf/jobs/files";
import { addReadFlags, FILE_HELP } from "../files/data-file.js";
import { modelFileOptions } from "../files/model-data.js";
import { readModel } from "../files/model-file.js";
import { addOutFlag, writeOutput } from "../files/output.js";
import { withContent } from "../files/rereadable.js";
import { tableFormat, type TableFlags } from "../files/table-output.js";
import { addResultFlags } from "../prediction/result-flags.js";
import type { Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";

type PredictFlags = ReadOptions & TableFlags & ResultOptions;

export const define: Definition = (command, args) => {
  command
    .description("Write every row of a table, of any size, with the model's prediction after it.")
    .argument("<model>", "a file saved by rbf train")
    .argument("<file>", FILE_HELP);
  addOutFlag(command, "where to write the table (default: stdout)", { kind: "table" });
  addResultFlags(command);
  addReadFlags(command);
  command
    .option("--json", "write a JSON list of records instead of CSV")
    .examples(
      "rbf predict model.json new.csv --out predicted.csv",
      "rbf predict model.json new.csv --interval 0.95 --outside",
      "cat new.csv | rbf predict classifier.json - --probabilities",
    )
    .action(async (modelPath: string, path: string, flags: PredictFlags) => {
      const model = await readModel(modelPath, await loadRegistry(args, []));
      const { interval, deviation, probabilities, outside } = flags;
      const options = {
        ...modelFileOptions(path, flags),
        interval,
        deviation,
        probabilities,
        outside,
        format: tableFormat(flags),
      };
      await withContent(path, (content) =>
        writeOutput(flags.out, predictFile(model, content, options)),
      );
    });
};

import { RbfError } from "@rbf/core";
import { exportFormats, exportModel, type ExportOptions } from "@rbf/export";
import { formatByEnding } from "../files/endings.js";
import { readModel } from "../files/model-file.js";
import { addOutFlag, writeOutput } from "../files/output.js";
import { choiceOption, type Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";
import { notify } from "../terminal/text.js";

export const define: Definition = (command, args) => {
  command
    .description("Write a model as code that needs no library, or as ONNX, with its scaling.")
    .argument("<model>", "a file saved by rbf train")
    .addOption(choiceOption("--format <format>", "by default, as --out ends", exportFormats))
    .addOption(
      choiceOption("--precision <type>", "for C and ONNX; float64 by default", [
        "float32",
        "float64",
      ]),
    )
    .option("--prefix <name>", "for C and GLSL, what every name starts with (default: rbf)")
    .option("--include-rows", "export a model even though it holds training rows");
  addOutFlag(command, "where to write it (default: stdout)", { kind: "program" });
  command
    .examples("rbf export model.json --format python", "rbf export model.json --out model.c")
    .action(async (path: string, flags: Partial<ExportOptions> & { out?: string }) => {
      const { out = "-", precision, prefix, includeRows } = flags;
      const format = flags.format ?? formatByEnding(out, "program");
      if (!format) {
        throw new RbfError("bad-option", `Give --format one of: ${exportFormats.join(", ")}.`);
      }
      const model = await readModel(path, await loadRegistry(args, []));
      const options = { format, precision, prefix, includeRows, onNotice: notify };
      await writeOutput(out, [exportModel(model, options)]);
    });
};

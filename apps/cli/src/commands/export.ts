import { RbfError } from "@rbf/core";
import { exportFormats, exportModel, type ExportFormat, type ExportOptions } from "@rbf/export";
import { readModel } from "../files/model-file.js";
import { addOutFlag, writeOutput } from "../files/output.js";
import { choiceOption, type Definition } from "../program/command.js";
import { loadRegistry } from "../program/plugins.js";

const ENDINGS: Record<ExportFormat, RegExp> = {
  js: /\.m?js$/i,
  python: /\.py$/i,
  c: /\.[ch]$/i,
  glsl: /\.(glsl|frag|vert)$/i,
  onnx: /\.onnx$/i,
};

export const define: Definition = (command, args) => {
  command
    .description("Write a model as code that needs no library, or as ONNX, with its scaling.")
    .argument("<model>", "a file saved by rbf train")
    .addOption(choiceOption("--format <format>", "by default, as --out ends", exportFormats))
    .addOption(
      choiceOption("--precision <type>", "for ONNX; float64 by default", ["float32", "float64"]),
    )
    .option("--prefix <name>", "for C and GLSL, what every name starts with (default: rbf)");
  addOutFlag(command, "where to write it (default: stdout)");
  command
    .examples("rbf export model.json --format python", "rbf export model.json --out model.c")
    .action(async (path: string, flags: Partial<ExportOptions> & { out?: string }) => {
      const { out = "-", precision, prefix } = flags;
      const format = flags.format ?? exportFormats.find((each) => ENDINGS[each].test(out));
      if (!format) {
        throw new RbfError("bad-option", `Give --format one of: ${exportFormats.join(", ")}.`);
      }
      const model = await readModel(path, await loadRegistry(args, []));
      await writeOutput(out, [exportModel(model, { format, precision, prefix })]);
    });
};

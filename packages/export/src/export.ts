import { RbfError, type Model, type Predictor } from "@rbf/core";
import { counted, suggest } from "@rbf/core/internal";
import { toC } from "./c.js";
import { inFloat32 } from "./float32.js";
import { toGlsl } from "./glsl.js";
import { toJavaScript } from "./javascript.js";
import { toOnnx } from "./onnx.js";
import { toPython } from "./python.js";

export const exportFormats = ["js", "python", "c", "glsl", "onnx"] as const;

export type ExportFormat = (typeof exportFormats)[number];

export interface ExportOptions<Format extends ExportFormat = ExportFormat> {
  readonly format: Format;
  /** For C and ONNX; float64 by default. GLSL is always float32, and the rest float64. */
  readonly precision?: "float32" | "float64";
  /** For C and GLSL, what every name starts with; `rbf` by default. */
  readonly prefix?: string;
  /** Allows a model that holds training rows. Those of `exact` and `patches` are always allowed. */
  readonly includeRows?: boolean;
  /** Told if the model had to be refitted for float32, and how close the refit is. */
  readonly onNotice?: (message: string) => void;
}

/** Each format's precisions, its default first. */
const PRECISIONS: Record<ExportFormat, readonly string[]> = {
  js: ["float64"],
  python: ["float64"],
  c: ["float64", "float32"],
  glsl: ["float32"],
  onnx: ["float64", "float32"],
};

// Past these a shader compiler stalls, or the text nears JavaScript's longest string.
const MOST_GLSL_NUMBERS = 30_000;
const MOST_NUMBERS = 1e7;

// Their purpose is to reproduce their rows, so nobody is surprised that they do.
const INTERPOLATORS = new Set(["exact", "patches"]);

function countNumbers(predictor: Predictor): number {
  const { inputs, outputs } = predictor;
  const units =
    predictor.kind === "network"
      ? predictor.units
      : predictor.levels.reduce((sum, { members }) => sum + members.length, 0);
  return units * (inputs + outputs + 1);
}

function requireNetwork(predictor: Predictor, format: ExportFormat): void {
  if (predictor.kind === "network") return;
  const message = `Format ${format} cannot hold a model made of patches. Export js, python or c, or train with a cap on units.`;
  throw new RbfError("unsupported", message, { option: "format" });
}

function requireConsent({ report }: Model, { includeRows }: ExportOptions): void {
  if (!report.holdsRows || includeRows === true || INTERPOLATORS.has(report.trainer)) return;
  const message = `This model holds training rows, and anyone with its export could read them. Give option "includeRows" to export it all the same, or train auto or kmeans with hideRows (--hide-rows).`;
  throw new RbfError("bad-option", message, { option: "includeRows" });
}

function checkOptions({ format, precision, prefix }: ExportOptions): void {
  if (!exportFormats.includes(format)) {
    throw new RbfError(
      "unknown-name",
      `There is no format "${format}". ${suggest(String(format), exportFormats)}`,
      { option: "format" },
    );
  }
  const allowed = PRECISIONS[format];
  if (precision !== undefined && !allowed.includes(precision)) {
    throw new RbfError(
      "bad-option",
      `Format ${format} has no precision "${precision}". Give ${allowed.join(" or ")}.`,
      { option: "precision" },
    );
  }
  if (prefix !== undefined && !/^(?!gl(_|$))[a-z](_?[a-z\d])*$/i.test(prefix)) {
    throw new RbfError(
      "bad-option",
      `"${prefix}" cannot start a name. Give letters and digits, a letter first.`,
      { option: "prefix" },
    );
  }
}

/** The model as code that needs nothing else, or for `"onnx"` as a file's bytes. Scaling is included. */
export function exportModel<Format extends ExportFormat>(
  model: Model,
  options: ExportOptions<Format>,
): Format extends "onnx" ? Uint8Array<ArrayBuffer> : string;
export function exportModel(model: Model, options: ExportOptions): string | Uint8Array {
  checkOptions(options);
  const { format, precision = PRECISIONS[format][0], prefix = "rbf" } = options;
  const { definition } = model;
  const { predictor } = definition;
  if (predictor.kernel.formula === undefined) {
    const message = `Format ${format} cannot hold kernel "${predictor.kernel.name}", which is a plain function. Give the kernel a formula and train again.`;
    throw new RbfError("unsupported", message);
  }
  const [numbers, limit] = [
    countNumbers(predictor),
    format === "glsl" ? MOST_GLSL_NUMBERS : MOST_NUMBERS,
  ];
  if (format === "glsl" || format === "onnx") requireNetwork(predictor, format);
  if (numbers > limit) {
    const message = `The model has ${counted(numbers, "number")}, and format ${format} holds at most ${counted(limit, "number")}. Train with fewer units.`;
    throw new RbfError("too-large", message);
  }

  requireConsent(model, options);

  const single = precision === "float32";
  const remedy = format === "glsl" ? "export c, js, python or onnx" : "export it in float64";
  const exported = single ? inFloat32(model, `Format ${format}`, remedy) : { definition };
  if (exported.notice) options.onNotice?.(exported.notice);
  switch (format) {
    case "js":
      return toJavaScript(definition);
    case "python":
      return toPython(definition);
    case "c":
      return toC(exported, prefix, single);
    case "glsl":
      return toGlsl(exported, prefix);
    case "onnx":
      return toOnnx(exported, single);
  }
}

// One HTML page with a model's facts and figures. It has no script and asks for no other file.
import { evaluate, type Metrics, type Model } from "@rbf/core";
import { usedInputs } from "@rbf/core/internal";
import { FigureView } from "./drawing/figure-view.js";
import { formatNumber, formatShare } from "./drawing/text.js";
import { themes } from "./drawing/theme.js";
import type { Figure } from "./figure.js";
import { modelFigure, suitableFigures } from "./figures/choose.js";
import type { FigureData, FigureOptions } from "./figures/subject.js";
import { toMarkup } from "./svg.js";

export interface ReportOptions extends FigureOptions {
  readonly title?: string;
}

const { text, muted, grid, paper } = themes.light;
const STYLE = `
body { margin: 0 auto; padding: 32px 20px; max-width: 1240px; background: #f5f6f9; color: ${text};
  font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 28px 0 8px; font-size: 17px }
p, dt { margin: 0; color: ${muted} }
dl { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 }
dl div, main > svg { background: ${paper}; border: 1px solid ${grid}; border-radius: 10px; box-sizing: border-box }
dl div { padding: 10px 16px }
dt { font-size: 13px }
dd { margin: 0; font-size: 19px; font-weight: 600 }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(480px, 100%), 1fr)); gap: 16px }
main > svg { width: 100%; height: auto; break-inside: avoid }`;

function scores({ targetNames }: Model, name: string, metrics: Metrics | undefined): string[][] {
  if (!metrics) return [];
  if (metrics.task === "classification")
    return [
      [`Accuracy, ${name}`, formatShare(metrics.accuracy)],
      ...(metrics.baseline ? [[`Majority class, ${name}`, formatShare(metrics.baseline)]] : []),
    ];
  // Targets may differ in their units, so their errors are not pooled.
  return metrics.targets.map(({ rmse }, o) => [
    `RMSE${targetNames.length > 1 ? ` of ${targetNames[o]}` : ""}, ${name}`,
    formatNumber(rmse),
  ]);
}

function factsOf(model: Model, data: FigureData | undefined): string[][] {
  const { trainer, kernel, units, rows, training, heldOut } = model.report;
  return [
    ["Trainer", trainer],
    ["Kernel", kernel],
    ["Units", String(units)],
    ["Rows fitted", String(rows)],
    ...scores(model, "training rows", training),
    ...scores(model, heldOut?.method ?? "", heldOut?.metrics),
    ...scores(model, "data shown", data && evaluate(model, data)),
  ];
}

function figuresOf(model: Model, data: FigureData | undefined, options: FigureOptions): Figure[] {
  const targets = options.target === undefined ? model.targetNames : [options.target];
  const named = options.inputs;
  return suitableFigures(model, data !== undefined).flatMap((kind) => {
    if (kind === "training") return [modelFigure(kind, model)];
    const choices =
      kind === "slice" && named
        ? named.map((name) => [name])
        : [["map", "deviation"].includes(kind) && named?.length !== 2 ? undefined : named];
    return targets.flatMap((target) =>
      choices.map((inputs) => modelFigure(kind, model, data, { ...options, target, inputs })),
    );
  });
}

/** The text of a self-contained HTML page, with every figure that suits the model. */
export function htmlReport(model: Model, data?: FigureData, options: ReportOptions = {}): string {
  const { title = `Model of ${model.targetNames.join(", ")}` } = options;
  const { repairs } = model.report;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>{title}</h1>
        <p>Inputs: {usedInputs(model).join(", ")}</p>
        <dl>
          {factsOf(model, data).map(([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <main>
          {figuresOf(model, data, options).map((figure) => (
            <FigureView figure={figure} width={600} height={460} theme="light" standalone />
          ))}
        </main>
        {repairs.length > 0 && <h2>Repairs to the data</h2>}
        {repairs.map(({ message }) => (
          <p>{message}</p>
        ))}
      </body>
    </html>
  );
  return `<!doctype html>\n${toMarkup(page)}\n`;
}

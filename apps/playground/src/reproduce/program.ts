import type { Values } from "../protocol.js";
import type { Recipe } from "./recipe.js";

const quote = (value: unknown) => JSON.stringify(value);

function literal(
  values: Values,
  write: (name: string, value: unknown) => string = (_, value) => quote(value),
): string {
  const fields = Object.entries(values).map(
    ([name, value]) => `${/^[a-z]\w*$/i.test(name) ? name : quote(name)}: ${write(name, value)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** A TypeScript program, also valid as JavaScript, that trains the same model. */
export function programFor({
  data,
  target,
  ignore,
  holdsOut,
  trainer,
  options,
  addedKernels,
  plugins: modules,
}: Recipe): string {
  const isDataset = "dataset" in data;
  const added = modules.map((_, i) => `plugin${i > 0 ? i + 1 : ""}`);
  const plugins = isDataset ? ["datasets", ...added] : added;
  const fromCore = [
    plugins.length > 0 && "createRegistry",
    holdsOut && "evaluate",
    isDataset && "loadDataset",
    "train",
  ].filter(Boolean);
  const trainerCode = trainer.module ? trainer.name : `registry.trainer(${quote(trainer.name)})`;
  const optionCode = literal(options, (name, value) =>
    addedKernels.includes(name) ? `registry.kernel(${quote(value)})` : quote(value),
  );
  const roles = literal({ target, ...((holdsOut || ignore.length > 0) && { ignore }) });
  const columns = holdsOut
    ? `{ rows: training, target: ${quote(target)}, ignore }`
    : roles.replace("{", "{ rows,");
  return [
    !isDataset && `import { readFile } from "node:fs/promises";`,
    `import { ${fromCore.join(", ")} } from "@rbf/core";`,
    isDataset
      ? `import { plugin as datasets } from "@rbf/datasets";`
      : `import { readTable } from "@rbf/datasets/read";`,
    holdsOut && `import { holdOut } from "@rbf/jobs";`,
    trainer.module !== undefined && `import { ${trainer.name} } from "${trainer.module}";`,
    ...modules.map(({ specifier, exportName }, i) => {
      const binding = exportName === added[i] ? exportName : `${exportName} as ${added[i]}`;
      return `import { ${binding} } from ${quote(specifier)};`;
    }),
    "",
    plugins.length > 0 &&
      `const registry = createRegistry([${plugins.join(", ")}]${added.length > 0 ? ".flat()" : ""});`,
    isDataset
      ? `const rows = await loadDataset(registry.dataset(${quote(data.dataset)}), ${literal(data.options)});`
      : `const { table: rows } = await readTable(await readFile(${quote(data.file)}), ${literal(data.options)});`,
    holdsOut && `const { training, test, ignore } = holdOut(rows, ${roles});`,
    `const model = train(${trainerCode}, ${columns}, ${optionCode});`,
    `console.log(${holdsOut ? "evaluate(model, { rows: test })" : "model.report.training"});`,
  ]
    .filter((line) => line !== false)
    .join("\n");
}

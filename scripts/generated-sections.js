// The parts of the manual that come from the code:
//   <!-- options:NAME --> … <!-- /options -->  a trainer's options, or with "common" everyone's
//   <!-- source:PATH --> … <!-- /source -->    a file of the repository
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { format, resolveConfig } from "prettier";
import { packages, root } from "./workspace.js";

const load = (folder) => import(pathToFileURL(join(root, folder, "dist/index.js")).href);

const core = await load("packages/core");
const trainerPackages = packages.filter(({ manifest }) => manifest.name.startsWith("@rbf/train-"));
const modules = await Promise.all(trainerPackages.map(({ folder }) => load(folder)));
export const registry = core.createRegistry(modules.map(({ plugin }) => plugin));

const cell = (text) => text.replaceAll(/[|<*]/g, "\\$&");

function optionTable(name) {
  const options =
    name === "common"
      ? core.describeCommonOptions()
      : core.describeSchema(registry.trainer(name).options);
  const rows = options.map((option) => [
    `\`${option.name}\``,
    cell(core.describeValues(option)).replaceAll(/"[^"]*"/g, "`$&`"),
    option.default === undefined ? "" : `\`${JSON.stringify(option.default)}\``,
    cell(option.description),
  ]);
  const header = ["Option", "Values", "Default", "Meaning"];
  return [header, header.map(() => "-"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const listing = (path) => `\`\`\`js\n${readFileSync(join(root, path), "utf8")}\`\`\``;

const OPENING = /^<!-- (options|source):(\S+) -->$/gm;
// A section ends at the next marker, so that one left unclosed cannot swallow the text after it.
const SECTION = /^<!-- (options|source):(\S+) -->$(?:(?!^<!-- )[^])*^<!-- \/\1 -->$/gm;

/** The text of a page with its generated sections up to date. */
export async function fillSections(text, page) {
  const openings = text.match(OPENING)?.length ?? 0;
  if (openings === 0) return text;
  if (openings !== text.match(SECTION)?.length) {
    throw new Error(`${page} has a section with no <!-- /options --> or <!-- /source --> line.`);
  }
  const filled = text.replace(SECTION, (_, kind, name) => {
    const body = kind === "options" ? optionTable(name) : listing(name);
    return `<!-- ${kind}:${name} -->\n\n${body}\n\n<!-- /${kind} -->`;
  });
  return format(filled, { ...(await resolveConfig(join(root, page))), parser: "markdown" });
}

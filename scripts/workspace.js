// Where the repository's packages and pages are.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** The pinned pnpm, as npx names it. */
export const pnpmVersion = readManifest(".").packageManager;
export const isUnderPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/") ?? false;

const foldersIn = (parent) =>
  readdirSync(join(root, parent))
    .map((name) => `${parent}/${name}`)
    .filter((folder) => existsSync(join(root, folder, "package.json")));

/** The packages that users install. */
export const packages = ["packages", "apps"]
  .flatMap(foldersIn)
  .map((folder) => ({ folder, manifest: readManifest(folder) }))
  .filter(({ manifest }) => !manifest.private);

/** Every Markdown page of the manual, relative to the root. */
export function manualPages() {
  const docs = readdirSync(join(root, "docs"), { recursive: true })
    .map((path) => `docs/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".md") && !path.startsWith("docs/api/"));
  const folders = ["examples", ...["packages", "apps", "examples"].flatMap(foldersIn)];
  const readmes = folders.map((folder) => `${folder}/README.md`);
  return ["README.md", "CONTRIBUTING.md", ...docs, ...readmes].filter((page) =>
    existsSync(join(root, page)),
  );
}

// Packs each built package into a folder, by default tarballs/.
import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { packages, pnpmVersion, root } from "./workspace.js";

const given = process.argv[2];
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(root, "tarballs");
mkdirSync(folder, { recursive: true });

// Earlier versions go, so that `rbf-*.tgz` names each package once.
const stems = packages.map(({ manifest }) => manifest.name.replace("@rbf/", "rbf-"));
const tarballs = () =>
  readdirSync(folder).filter((name) => stems.includes(/^(.+?)-\d+\.\d+\..+\.tgz$/.exec(name)?.[1]));
for (const name of tarballs()) rmSync(join(folder, name));

// pnpm turns `workspace:` ranges into plain ones, and adds the root's license to each tarball.
const filters = packages.map(({ manifest }) => `--filter ${manifest.name}`).join(" ");
execSync(`npx --yes ${pnpmVersion} ${filters} pack --pack-destination "${folder}"`, { cwd: root });
for (const name of tarballs()) console.log(join(folder, name));

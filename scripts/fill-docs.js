// Brings the manual's generated sections up to date with the built packages.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fillSections } from "./generated-sections.js";
import { manualPages, root } from "./workspace.js";

for (const page of manualPages()) {
  const text = readFileSync(join(root, page), "utf8");
  const filled = await fillSections(text, page);
  if (filled === text) continue;
  writeFileSync(join(root, page), filled);
  console.log(`Updated ${page}`);
}

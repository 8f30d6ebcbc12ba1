import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { afterAll, describe, expect, test } from "vitest";
import { fillSections, registry } from "../scripts/generated-sections.js";
import { manualPages, root } from "../scripts/workspace.js";

const read = (page) => readFileSync(join(root, page), "utf8");
const pages = manualPages();

function tokensOf(text, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(text), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

describe("generated sections", () => {
  test("are up to date (if not, run `npm run docs`)", async () => {
    for (const page of pages) {
      expect.soft(read(page), page).toBe(await fillSections(read(page), page));
    }
  });

  test("cover every trainer and the common options", () => {
    const manual = pages.map(read).join("\n");
    const names = ["common", ...registry.trainers.map(({ name }) => name)];
    expect(names.filter((name) => !manual.includes(`<!-- options:${name} -->`))).toEqual([]);
  });

  test("replace a stale table, and refuse an unknown trainer or a missing end", async () => {
    const fill = (text) => fillSections(text, "README.md");
    const filled = await fill("<!-- options:common -->\nstale\n<!-- /options -->\n");
    expect(filled).toMatch(/\| `seed` +\| a whole number +\| `1` /);
    expect(filled).not.toContain("stale");
    await expect(fill("<!-- options:nope -->\n<!-- /options -->\n")).rejects.toThrow("nope");
    await expect(fill(`<!-- options:ols -->\nText.\n\n${filled}`)).rejects.toThrow("no <!--");
  });
});

function anchorsOf(text) {
  const slugger = new GithubSlugger();
  return tokensOf(text, "heading").map((heading) => slugger.slug(heading.text));
}

function brokenLinks(page, text) {
  const inHtml = tokensOf(text, "html").flatMap(({ raw }) =>
    Array.from(raw.matchAll(/\b(?:src|srcset|href)="([^"]+)"/g), (match) => match[1]),
  );
  const links = [...tokensOf(text, "link", "image").map(({ href }) => href), ...inHtml];
  return links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [path, anchor] = decodeURI(link).split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(root, target))) return true;
    return anchor && target.endsWith(".md") && !anchorsOf(read(target)).includes(anchor);
  });
}

describe("relative links", () => {
  test("lead to files and headings that exist", () => {
    const broken = pages.flatMap((page) =>
      brokenLinks(page, read(page)).map((link) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  test("are reported when they do not", () => {
    const text = '[a](kernels.md#kernels) [b](kernels.md#none) ![c](none.svg) <img src="no.png">';
    expect(brokenLinks("docs/page.md", text)).toEqual(["kernels.md#none", "none.svg", "no.png"]);
  });
});

describe("programs", () => {
  const scratch = mkdtempSync(join(tmpdir(), "rbf-manual-"));
  symlinkSync(join(root, "examples/node_modules"), join(scratch, "node_modules"), "junction");
  afterAll(() => rmSync(scratch, { recursive: true }));

  function run(program) {
    const cwd = mkdtempSync(join(scratch, "program-"));
    writeFileSync(join(cwd, "program.mjs"), program);
    return promisify(execFile)(process.execPath, ["program.mjs"], { cwd, timeout: 100_000 });
  }

  const programs = pages.flatMap((page) =>
    tokensOf(read(page), "code")
      .filter(({ lang }) => lang === "ts")
      .map(({ text }, i) => [`program ${i + 1} of ${page}`, text]),
  );

  test.concurrent.each(programs)("%s runs in an empty folder", async (_, program) => {
    const { stdout, stderr } = await run(program);
    expect(stderr).toBe("");
    // A renamed field or a wrong shape shows as one of these, and not as an error.
    expect(stdout).not.toMatch(/^undefined\b|\bundefined$|\bNaN\b/m);
  });

  test("fail when they import what does not exist", async () => {
    await expect(run('import { nothing } from "@rbf/core";')).rejects.toThrow("nothing");
  });
});

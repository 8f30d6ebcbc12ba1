import { expect } from "vitest";
import { PLUGINS } from "./plugins.fixture.js";
import { button, download, field, test, upload, useBrowser } from "./session.fixture.js";
import { finished } from "./site.js";

const open = useBrowser();
const SMALL = "#data.samples=20";
const chips = (page) => page.getByRole("group", { name: "Trainers to compare" });
const ticked = (page) => chips(page).locator("[aria-pressed=true]").allTextContents();
const card = (page, name) => page.getByRole("article", { name, exact: true });
const queue = (page, text) =>
  page.getByTestId("queue").getByText(text).waitFor({ timeout: 100_000 });

async function compareOnly(page, names) {
  await button(page, "compare").click();
  await chips(page).waitFor();
  // Far quicker than a dozen clicks from outside the page.
  await chips(page).evaluate(async (group, wanted) => {
    for (const chip of group.children) {
      if (wanted.includes(chip.textContent) !== (chip.ariaPressed === "true")) chip.click();
      await new Promise((painted) => setTimeout(painted));
    }
  }, names);
}

test("every trainer that suits the target is ranked, and one that does not is refused", async () => {
  const { page } = await open(`${SMALL}&trainer=exact&view=compare`);
  await chips(page).waitFor();
  const names = await ticked(page);
  expect(names).toContain("auto");
  expect(names).not.toContain("pnn");
  await button(chips(page), "pnn").click();
  await page
    .getByRole("alert")
    .getByText('"pnn" does only classification')
    .waitFor({ timeout: 100_000 });

  const cards = page.getByRole("article");
  const errors = (await cards.locator("strong").allTextContents()).map(Number);
  expect(errors).toHaveLength(names.length);
  expect(errors).toEqual(errors.toSorted((a, b) => a - b));
  expect(await cards.first().textContent()).toContain("lowest test error");

  await button(page, "moons").click();
  await card(page, "auto").getByText("%").first().waitFor();
});

test("trainers wait their turn, and one that passes the time limit is stopped", async () => {
  const { page } = await open(`${SMALL}&trainer=exact`, { plugins: PLUGINS });
  await finished(page);
  await compareOnly(page, ["stubborn"]);
  await button(chips(page), "pnn").click();
  await queue(page, "Testing stubborn; 1 waiting");
  await page.getByRole("progressbar", { name: "Progress of stubborn" }).waitFor();
  await page.getByLabel("Seconds for each").fill("0.5");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("stubborn: Stopped after 0.5 s").waitFor();
  await queue(page, "The best comes first");
});

test("a card opens its own model, whatever was on show", async () => {
  const { page } = await open(`${SMALL}&trainer=kmeans&trainer.units=3`);
  await finished(page);
  const [threeUnits, saved] = [
    await page.getByTestId("test-error").textContent(),
    await download(page, "Model"),
  ];
  const expectCardOpens = async () => {
    await compareOnly(page, ["kmeans"]);
    const error = await card(page, "kmeans").locator("strong").textContent();
    await card(page, "kmeans").click();
    await finished(page);
    expect(error).not.toBe(threeUnits);
    expect(await page.getByTestId("test-error").textContent()).toBe(error);
  };
  await expectCardOpens();
  expect(await field(page, "Trainer", "units").inputValue()).toBe("");

  await button(page, "Reset").click();
  await page.locator("[data-finished=false]").waitFor();
  await expectCardOpens();

  await upload(page, "model.json", saved);
  await page.getByText("Showing the saved model").waitFor();
  await expectCardOpens();
});

import { expect } from "@playwright/test";
import {
  button,
  choose,
  faces,
  field,
  headline,
  open,
  radio,
  region,
  settled,
  showAll,
  tap,
  test,
  type,
} from "./page.ts";
import { items, sample, sorted, vectors } from "./vectors.ts";

const PRESETS = {
  contest: "Contest",
  standard: "Standard",
  douzero: "DouZero",
  openspiel: "OpenSpiel",
};

test.beforeEach(({ page }) => open(page, "doudizhu"));

test("splits match the vectors under every preset", async ({ page }) => {
  const rows = vectors<"hand" | keyof typeof PRESETS>("doudizhu-fewest").filter((row) =>
    Object.values(row).every(Boolean),
  );
  const disputed = rows.filter(
    (row) => row.contest !== row.standard || row.douzero !== row.openspiel,
  );
  for (const [preset, label] of Object.entries(PRESETS)) {
    await choose(page, "Rules", label);
    for (const row of [...sample(rows, 4), ...sample(disputed, 6)]) {
      await type(page, { Hand: row.hand });
      const count = row[preset as keyof typeof PRESETS];
      await expect(headline(page)).toContainText(`Out in ${count} play`);
      const plays = await faces(region(page, "Fewest plays").locator(".play"));
      expect([plays.length, sorted(plays.join(""))]).toEqual([Number(count), row.hand]);
    }
  }
});

test("hints match the vectors", async ({ page }) => {
  for (const row of sample(vectors<"hand" | "after" | "plays_and_left">("doudizhu-plays"), 20)) {
    await type(page, { Hand: row.hand, "Play to beat": row.after });
    const hints = region(page, row.after ? "Best replies" : "Best leads");
    await showAll(hints);
    const plays = await faces(hints.locator(".play"));
    const left = await hints.locator(".badge").allTextContents();
    const shown = plays.map((cards, at) => `${sorted(cards)}:${left[at]?.match(/\d+/) ?? 0}`);
    expect(shown.sort()).toEqual(items(row.plays_and_left).sort());
    if (!plays.length) await expect(hints).toContainText("Nothing in the hand beats it");
  }
});

test("taps add cards from one deck, and take them back", async ({ page }) => {
  await tap(page, "10", "3", "3", "big joker", "3");
  await expect(field(page, "Hand")).toHaveValue("333TR");
  await expect(button(page, "Add big joker")).toBeDisabled();
  await button(page, "Remove big joker").click();
  await expect(headline(page)).toHaveText("Out in 1 play");
  await expect(region(page, "Fewest plays")).toContainText("Triple + single");

  await radio(page, "Play to beat").check();
  await tap(page, "3");
  await expect(button(page, "Add 3")).toBeDisabled();
  await expect.poll(() => faces(region(page, "Best replies").locator(".play"))).toEqual(["T"]);

  await button(page, "Clear row").click();
  await expect(field(page, "Play to beat")).toHaveValue("");
  await expect(field(page, "Hand")).toHaveValue("333T");
  await button(page, "Clear all").click();
  await expect(field(page, "Hand")).toHaveValue("");
});

test("no phone corrects what is typed", async ({ page }) => {
  await expect(field(page, "Hand")).toHaveAttribute("autocorrect", "off");
});

test("each deal is twenty new cards", async ({ page }) => {
  await button(page, "Deal").click();
  await expect(field(page, "Hand")).toHaveValue(/^\w{20}$/);
  const first = await field(page, "Hand").inputValue();
  await button(page, "Deal").click();
  await expect(field(page, "Hand")).not.toHaveValue(first);
  await expect(headline(page)).toContainText("Out in");
});

test("house rules change the split, and stay until they are reset", async ({ page }) => {
  await type(page, { Hand: "333 小王 大王" });
  await expect(headline(page)).toHaveText("Out in 2 plays");
  await page.getByText("House rules").click();
  await page.getByLabel("Both jokers as a kicker pair").check();
  await expect(headline(page)).toHaveText("Out in 1 play");
  await page.getByRole("checkbox", { name: "Triple + pair" }).uncheck();
  await expect(headline(page)).toHaveText("Out in 2 plays");
  await expect(page).toHaveURL(/allow=joker-pair&forbid=triple-pair/);
  await choose(page, "Rules", "Standard");
  await expect(page.getByLabel("Both jokers as a kicker pair")).toBeChecked();
  await button(page, "Back to the preset").click();
  await expect(page.getByLabel("Both jokers as a kicker pair")).not.toBeChecked();
});

test("bad input is explained beside its field", async ({ page }) => {
  await type(page, { Hand: "77777K" });
  await expect(field(page, "Hand")).toHaveAccessibleDescription(/five 7s in "77777K"/);
  await expect(page.locator(".play")).toHaveCount(0);
  await type(page, { Hand: "77K", "Play to beat": "34" });
  await expect(field(page, "Hand")).toHaveAccessibleDescription("");
  await expect(field(page, "Play to beat")).toHaveAccessibleDescription(/do not make a play/);
  await expect(headline(page)).toHaveText("Out in 2 plays");
});

test("the whole deck's hints give way to the next hand", async ({ page }) => {
  await field(page, "Hand").fill(`${"3456789TJQKA2".repeat(4)}BR`);
  await field(page, "Hand").fill("34");
  await settled(page);
  expect(await faces(region(page, "Best leads").locator(".play"))).toEqual(["3", "4"]);
});

test("a half-entered hand or play is no error until the user moves on", async ({ page }) => {
  await type(page, { Hand: "3341" });
  await expect(field(page, "Hand")).toHaveAccessibleDescription(/write A or 10/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await field(page, "Hand").blur();
  await expect(page.getByRole("alert")).toHaveCount(1);

  await type(page, { Hand: "33410" });
  await radio(page, "Play to beat").check();
  await tap(page, "5", "6");
  await expect(field(page, "Play to beat")).toHaveAccessibleDescription(/do not make a play/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await radio(page, "Hand").check();
  await expect(page.getByRole("alert")).toHaveCount(1);
});

test("a message names rules as the page does", async ({ page }) => {
  await open(page, "doudizhu", { hand: "KK", after: "3334", forbid: "triple-single" });
  await expect(page.getByRole("alert")).toHaveText(
    "these cards do not make a play under these rules; tick “Triple + single” under House rules to allow it",
  );
  await button(page, "中文").click();
  await expect(page.getByRole("alert")).toHaveText(/^[^a-z]*勾选“三带一”[^a-z]*$/);
});

test("Shift+Tab back to the keypad keeps the row", async ({ page }) => {
  await type(page, { Hand: "KK", "Play to beat": "3" });
  const key = button(page, "Add 3");
  while (!(await key.evaluate((key) => key === document.activeElement))) {
    await page.keyboard.press("Shift+Tab");
  }
  await page.keyboard.press("Enter");
  await expect(field(page, "Play to beat")).toHaveValue("33");
});

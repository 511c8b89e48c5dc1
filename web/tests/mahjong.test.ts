import { expect, type Page } from "@playwright/test";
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
  undo,
} from "./page.ts";
import { items, sample, vectors } from "./vectors.ts";

const discardVectors = vectors<"hand" | "seen" | "shanten" | "draws" | "discards">(
  "mahjong-discards",
);

const shantenText = (shanten: string) =>
  ({ "-1": "Complete hand", "0": "Ready" })[shanten] ?? `${shanten}-shanten`;

async function scores(page: Page) {
  const texts = await page.locator(".score").allTextContents();
  return texts.map((text) => text.replaceAll(",", ""));
}

/** The discard table, by tile. */
async function discards(page: Page) {
  await showAll(region(page, "Discards and draws"));
  const rows = page.locator(".outlooks li");
  const tiles = await faces(rows.locator("button"));
  const column = (selector: string) => rows.locator(selector).allTextContents();
  const [shanten, accepted, win] = await Promise.all([".badge", "b", ".number"].map(column));
  const row = (at: number) => ({
    shanten: shanten?.[at],
    accepted: Number.parseInt(accepted?.[at] ?? "", 10),
    win: Number.parseFloat(win?.[at]?.replace(/[<>≈]/g, "") ?? "") / 100,
  });
  return new Map(tiles.map((tile, at) => [tile, row(at)]));
}

test.beforeEach(({ page }) => open(page, "mahjong"));

test("targets match the vectors", async ({ page }) => {
  const rows = vectors<"hand" | "seen" | "dora" | "missing" | "top_scores">("mahjong-best");
  const targets = region(page, "Best targets");
  await open(page, "mahjong", { draws: "1" });
  await button(targets, "Show more").click();
  for (const row of sample(rows, 20)) {
    await type(page, { Hand: row.hand, Seen: row.seen, Dora: row.dora });
    expect(await scores(page)).toEqual(items(row.top_scores));
    const marked = targets.locator(".sets").first().locator("[data-missing=true]");
    await expect(marked).toHaveCount(Number(row.missing));
  }
});

test("a score too large for a double is exact, and is explained", async ({ page }) => {
  await type(page, { Dora: "1111m9999m1111p9999p1111s9999s1111222233334444555566667777z" });
  const expected = 1_308_622_848n * 2n ** 56n;
  expect((await scores(page))[0]).toBe(String(expected));
  const first = page.locator(".targets > li").first();
  await expect(first).toContainText(
    "100,663,296 ways × 72,057,594,037,927,936 (56 dora) × 13 (thirteen orphans)",
  );
  await first.locator("summary").click();
  await expect(first.getByRole("row", { name: /^Ways/ })).toHaveText(`Ways6${"4".repeat(12)}`);
});

test("discard tables and win chances match the vectors", async ({ page }) => {
  const withOdds = discardVectors.filter((row) => row.draws && Number(row.shanten) <= 2);
  const without = discardVectors.filter((row) => !row.draws);
  for (const row of [...sample(withOdds, 10), ...sample(without, 10)]) {
    await type(page, { Hand: row.hand, Seen: row.seen, "Draws left": row.draws || "1" });
    const size = row.hand.replace(/\D/g, "").length;
    const summary = size < 13 ? `${size} of 13 tiles` : shantenText(row.shanten);
    await expect(headline(page)).toHaveText(summary);
    const table = await discards(page);
    expect(table.size).toBe(items(row.discards).length);
    for (const discard of items(row.discards)) {
      const [tile = "", shanten = "", accepted, win] = discard.split(":");
      const shown = table.get(tile);
      expect(shown).toMatchObject({ shanten: shantenText(shanten), accepted: Number(accepted) });
      // Three figures are shown, down to 0.001%.
      const tolerance = Math.max(Number(win) * 0.005, 0.00001);
      if (win) expect(Math.abs(Number(shown?.win) - Number(win))).toBeLessThanOrEqual(tolerance);
    }
  }
});

test("the chart follows the chosen discard, which can be thrown", async ({ page }) => {
  await type(page, { Hand: "123456789m34677s", "Draws left": "2" });
  const bars = page.locator(".chart li");
  await expect(bars).toHaveCount(2);
  // 8 of 122 unseen tiles win: 8/122, then 1 - 114/122 × 113/121.
  await expect(bars.first()).toHaveAccessibleName("Within 1 draw: win 6.56%, ready 100%");
  await expect(bars.last()).toHaveAccessibleName("Within 2 draws: win 12.7%, ready 100%");

  await page.getByRole("button", { name: /^3 bamboo/ }).click();
  await expect(bars.first()).toHaveAccessibleName("Within 1 draw: win 3.28%, ready 100%");
  await button(page, "Discard 3 bamboo").click();
  await expect(field(page, "Seen")).toHaveValue("3s");
  await expect(page.locator(".counted .tile")).toHaveAccessibleName("5 bamboo, 4 left");
});

test("a detour raises the chance of a poor wait", async ({ page }) => {
  await type(page, { Hand: "123456789m4677s" });
  const chance = async () =>
    Number.parseFloat(
      await page
        .locator(".number")
        .innerText()
        .then((text) => text.replace("≈", "")),
    );
  const direct = await chance();
  await choose(page, "Detours", "1");
  await expect.poll(chance).toBeGreaterThan(direct);
});

test("every field takes taps, within what the game has", async ({ page }) => {
  await tap(page, "East", "2 dots", "2 dots", "East");
  await radio(page, "Melds").check();
  await tap(page, "Red dragon");
  await choose(page, "Meld to add", "Kong");
  await expect(button(page, "Add East")).toBeDisabled();
  await tap(page, "9 bamboo");
  await choose(page, "Meld to add", "Run from");
  await expect(button(page, "Add 8 characters")).toBeDisabled();
  await tap(page, "1 characters");
  await radio(page, "Seen").check();
  await tap(page, "East", "East");
  await expect(button(page, "Add East")).toBeDisabled();
  await radio(page, "Dora").check();
  await tap(page, "2 dots");
  await radio(page, "Indicators").check();
  await tap(page, "Green dragon");

  await expect(page).toHaveURL(
    /hand=22p11z&melds=777z\+9999s\+123m&seen=11z&dora=2p&indicators=6z/,
  );
  await expect(headline(page)).toHaveText("Ready");
  // Two ways to draw the 2p, doubled by three 2p and three red dragons.
  await expect.poll(() => scores(page)).toEqual(["128"]);

  await page.getByRole("button", { name: "Remove 9 bamboo" }).click();
  await expect(field(page, "Melds")).toHaveValue("777z 123m");
});

test("three players have no middle characters", async ({ page }) => {
  await type(page, { Hand: "1111m111122233z" });
  await expect(headline(page)).toHaveText("1-shanten");
  await choose(page, "Players", "3");
  await expect(headline(page)).toHaveText("2-shanten");
  await expect(button(page, "Add 5 characters")).toBeDisabled();
  await button(page, "Deal").click();
  await expect(
    page.getByRole("toolbar", { name: "Hand", exact: true }).getByRole("button"),
  ).toHaveCount(14);
  await expect(field(page, "Hand")).not.toHaveValue(/[2-8]\d*m/);
});

test("bad input is explained beside its field", async ({ page }) => {
  await type(page, { Hand: "123", Melds: "124m" });
  await expect(field(page, "Hand")).toHaveAccessibleDescription(/123/);
  await expect(field(page, "Melds")).toHaveAccessibleDescription(/124m/);
  await type(page, { Hand: "一万二万三万", Melds: "" });
  await expect(headline(page)).toHaveText("3 of 13 tiles");
  await type(page, { Hand: "123456789m4677s", "Draws left": "many" });
  await expect(field(page, "Draws left")).toHaveAccessibleDescription(/whole number/);
  await expect(headline(page)).toHaveText("Ready");
  await type(page, { "Draws left": "２００" });
  await expect(field(page, "Draws left")).toHaveAccessibleDescription(/not that many unseen tiles/);
  await settled(page);
});

test("automatic detours keep a ready hand, and say that they are estimates", async ({ page }) => {
  await page.goto("#mahjong?hand=5m111234p234567s7z&detours=auto&v=2");
  await expect(page.getByText("the chances are close estimates")).toBeVisible();
  const first = async () => [...(await discards(page))][0];
  await expect.poll(async () => (await first())?.[1].win).toBeGreaterThan(0.5);
  expect((await first())?.[0]).toBe("7z");
  await expect(page.locator(".number").first()).toHaveText(/^≈/);
  await type(page, { Seen: "1z" });
  await expect(page).toHaveURL(/detours=auto.*&v=2$/);
});

test("tied discards are marked, and keep the red five", async ({ page }) => {
  await type(page, { Hand: "089m1457p40678s22z", Indicators: "7p", "Draws left": "0" });
  await expect(page.locator(".outlooks .note").first()).toHaveText("tie");
  expect([...(await discards(page)).keys()][0]).not.toBe("5m");
});

test("melds in the hand's text stay through a tap", async ({ page }) => {
  await type(page, { Hand: "234688m 3s # 555s 234p" });
  await tap(page, "4 bamboo");
  await expect(field(page, "Hand")).toHaveValue("234688m34s [555s] [234p]");
});

test("a few tiles are not called a hand", async ({ page }) => {
  await tap(page, "East");
  await expect(headline(page)).toHaveText("1 of 13 tiles");
  await tap(page, "East");
  await expect(headline(page)).toHaveText("2 of 13 tiles");
  await expect(page.getByText("only if the missing sets are all melded")).toBeVisible();
  await tap(page, "East");
  await expect(page.locator("body")).not.toContainText("3k");
});

test("a meld takes its tiles from a full hand, red five and all", async ({ page }) => {
  await type(page, { Hand: "123789m05p11234z" });
  await radio(page, "Melds").check();
  await expect(region(page, "Tap to add to: Melds")).toBeVisible();
  await expect(button(page, "Add 9 bamboo")).toBeDisabled();
  await tap(page, "5 dots");
  await expect(field(page, "Melds")).toHaveValue(/^(055|550)p$/);
  await expect(field(page, "Hand")).toHaveValue("123789m11234z");
  await undo(page);
  await expect(field(page, "Melds")).toHaveValue("");
  await expect(field(page, "Hand")).toHaveValue("123789m05p11234z");
  await type(page, { Hand: "147m147p147s1234z" });
  await radio(page, "Melds").check();
  await expect(region(page, "Nothing can be added to: Melds")).toBeVisible();
});

test("red fives stay red wherever they go, and dora are marked", async ({ page }) => {
  await type(page, { Hand: "123456789m1122z", Seen: "0s", Indicators: "4p" });
  await radio(page, "Hand").check();
  await tap(page, "red 5 dots");
  const marked = page.locator(".tray [data-dora]");
  await expect(marked).toHaveAccessibleName("red 5 dots");
  await button(page, "Discard 5 dots").click();
  await radio(page, "Seen").check();
  await tap(page, "West");
  await expect(field(page, "Seen")).toHaveValue("0p0s3z");
});

test("a fifth copy is blamed on the row that it was typed in", async ({ page }) => {
  await type(page, { Hand: "111m", Seen: "11m" });
  await expect(field(page, "Seen")).toHaveAccessibleDescription(/5 copies of 1m/);
  await expect(field(page, "Hand")).toHaveAccessibleDescription("");
});

test("digits that still lack their suit are no error", async ({ page }) => {
  await type(page, { Hand: "123m45" });
  await expect(field(page, "Hand")).toHaveAccessibleDescription(/no suit/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("odds too large for a phone are refused in the page's own words", async ({ page }) => {
  const seen = "11336m1136p1366s12244z";
  await open(page, "mahjong", { hand: "259m578p2459s2356z", seen, detours: "2" });
  await expect(page.getByRole("alert")).toHaveText(/choose fewer detours, or Auto$/);
});

import { expect, type Page } from "@playwright/test";
import { riichi } from "paixing";
import { about, aboutPoints, expectToFit, inLink, WIDTHS } from "./checks.ts";
import {
  button,
  choose,
  dock,
  faces,
  field,
  headline,
  open,
  PHONE,
  radio,
  region,
  settled,
  tap,
  test,
  type,
  undo,
} from "./page.ts";

test.use(PHONE);

const HAND = "34067m23468p4556s";
const column = (page: Page, at: number) => page.locator(`.move-table td:nth-child(${at})`);

test("a riichi is tapped in, and every discard has the package's figures", async ({ page }) => {
  await open(page, "advice", { hand: HAND, indicators: "4s" });
  await radio(page, "Right").click();
  await tap(page, "North", "9 dots", "1 characters");
  await choose(page, "A tap adds", "Riichi");
  await tap(page, "8 dots", "2 bamboo");
  await radio(page, "Left").click();
  await choose(page, "A tap adds", "Pon");
  await tap(page, "Red dragon");
  const rivers = { right: "4z 9p 1m riichi:8p 2s", left: "pon:777z" };
  expect({ right: inLink(page, "right"), left: inLink(page, "left") }).toEqual(rivers);
  await settled(page);

  const { discards, opponents } = riichi.advise(HAND, { indicators: "4s", ...rivers });
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await faces(column(page, 1))).toEqual(discards.map(({ tile }) => tile));
  await expect(column(page, 2)).toHaveText(discards.map(({ win }) => about(win)));
  await expect(column(page, 3)).toContainText(discards.map(({ danger }) => about(danger, 1)));
  await expect(column(page, 4)).toHaveText(discards.map(({ value }) => aboutPoints(value)));
  expect(await faces(page.locator(".glance"))).toEqual([discards[0]?.tile]);

  await column(page, 4).last().click();
  await expect(region(page, "Opponents").locator("td:nth-child(4)")).toContainText(
    discards.at(-1)?.dangers.map(({ danger }) => about(danger, 1)) ?? [],
  );
  await expect(region(page, "Opponents")).toContainText(aboutPoints(opponents[0]?.cost ?? 0));

  await button(page, "Remove 9 dots").click();
  await expect(field(page, "Right")).toHaveValue("4z 1m riichi:8p 2s");
});

test("the advised discard goes to the river, once, and can be undone", async ({ page }) => {
  const hand = "123789m2399p456s1z";
  await open(page, "advice", { hand });
  await expect(headline(page)).toHaveText("Riichi: East");
  await page.locator(".verdict button").dblclick();
  await expect(field(page, "Your discards")).toHaveValue("riichi:1z");
  await expect(headline(page)).toHaveText("Ready");
  const { outlook } = riichi.advise(hand.replace("1z", ""), { river: "riichi:1z" });
  await expect(region(page, "The hand").locator("td:nth-child(3)")).toHaveText(
    outlook?.waits.map(({ ron }) => `${ron}`) ?? [],
  );
  await tap(page, "Red dragon");
  await expect.poll(() => faces(column(page, 1))).toEqual(["7z"]);
  await undo(page);
  await undo(page);
  await expect(field(page, "Hand")).toHaveValue(hand);
});

test("furiten and the lack of a yaku are warned of", async ({ page }) => {
  await open(page, "advice", { hand: "123789m2399p456s", river: "1p" });
  await expect(region(page, "The hand")).toContainText("Furiten: a wait is among your discards");
  await open(page, "advice", { hand: "789m2399p456s", melds: "123m" });
  await expect(region(page, "The hand")).toContainText("No yaku:");
});

test("a tile on offer is weighed against passing", async ({ page }) => {
  const hand = "23m4569p3478s155z";
  await open(page, "advice", { hand });
  await radio(page, "Tile on offer").click();
  await tap(page, "White dragon");
  await choose(page, "Discarded by", "Across");
  const { calls } = riichi.advise(hand, { call: "5z", discarder: "across" });
  await expect(column(page, 4)).toHaveText(calls.map(({ value }) => aboutPoints(value)));
  await expect(headline(page)).toHaveText(calls[0]?.kind === "pon" ? "Pon" : "Pass");
  await type(page, { Hand: `${hand}9s` });
  await expect(dock(page)).toContainText("or 13 when a tile is on offer");
});

test("after a failed download, the advice and the rivers can each be tried again", async ({
  page,
  context,
}) => {
  const hand = "23m4569p3478s155z";
  await context.route(/paixing_js_bg.*\.wasm$/, (route) => route.abort());
  await open(page, "advice", { hand, call: "4m", from: "across" });
  await expect(button(page, "Try again")).toHaveCount(2);
  await context.unrouteAll();
  await button(region(page, "Advice"), "Try again").click();
  // Only the player on the left offers a chi.
  await expect(headline(page)).not.toBeEmpty();
  await expect(region(page, "Advice")).not.toContainText("Chi");
  await button(page, "Try again").click();
  await expect(button(page, "Remove 4 characters")).toBeVisible();
});

for (const width of WIDTHS) {
  test(`the keypad reaches the last row ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "advice", { hand: HAND, right: "4z 1m 9p 2s riichi:8p", turn: "7" });
    await settled(page);
    await radio(page, "Left").click();
    await expect(page.locator(".keypad")).toBeInViewport({ ratio: 1 });
    await expect(dock(page)).toContainText("Value ≈");
    await expectToFit(page);
  });
}

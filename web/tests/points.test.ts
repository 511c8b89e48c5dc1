import { expect } from "@playwright/test";
import { riichi } from "paixing";
import { expectToFit, inLink, WIDTHS } from "./checks.ts";
import {
  button,
  choose,
  dock,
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
import { sample, vectors } from "./vectors.ts";

test.use(PHONE);

type Column =
  | "hand"
  | "win"
  | "melds"
  | "seat"
  | "round"
  | "indicators"
  | "ura"
  | "norths"
  | "players"
  | "flags"
  | "points";

test("real wins and traps have the points of the vectors", async ({ page }) => {
  const rows = ["riichi-wins", "riichi-traps"].flatMap((name) => sample(vectors<Column>(name), 12));
  for (const { hand, win, melds, seat, round, indicators, ura, norths, players, ...row } of rows) {
    const flags = row.flags.split(",").filter(Boolean);
    await open(page, "points", {
      ...{ hand, win, melds, seat, round, indicators, ura, norths, players },
      by: flags.includes("tsumo") ? "tsumo" : "ron",
      riichi: flags.findLast((flag) => flag.endsWith("riichi")) ?? "",
      flags: flags.filter((flag) => !/tsumo|riichi/.test(flag)).join("."),
    });
    await settled(page);
    await expect(headline(page), hand).toHaveText(
      row.points === "0" ? /^No yaku/ : new RegExp(`^${row.points} points`),
    );
  }
});

test("a win with a closed kan is tapped in, and is shown item by item", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Riichi" }).click();
  await expect(page.getByText("An example.")).toBeVisible();
  await radio(page, "Melds").click();
  await choose(page, "A tap adds", "Closed kan");
  await tap(page, "1 bamboo");
  await choose(page, "A tap adds", "Pon");
  await tap(page, "Red dragon");
  await radio(page, "Hand").click();
  await tap(page, "9 dots", "9 dots", "7 dots", "8 dots", "9 dots", "1 characters", "2 characters");
  await expect(headline(page)).toHaveText("Ready, with 1 wait");
  await tap(page, "3 characters");
  await choose(page, "Won by", "Tsumo");
  await choose(page, "Your seat", "West");
  await page.getByText("More options").click();
  await type(page, { Indicators: "8p", Counters: "2", "Riichi sticks": "1" });

  const score = riichi.score("123m78999p", {
    ...{ win: "3m", melds: "ankan:1111s pon:777z", seat: "W", indicators: "8p" },
    ...{ tsumo: true, honba: 2, sticks: 1 },
  });
  const { dealer, non_dealer, sticks, total } = score.payments;
  const figures = (name: string) => region(page, name).locator("dd");
  await expect(dock(page)).toContainText(`${score.points} points · 5 han 60 fu · Mangan`);
  await expect(figures("Payments, with any counters")).toHaveText(
    [dealer, non_dealer, sticks, total].map(String),
  );
  await expect(figures("Yaku and dora")).toHaveText(
    [...score.yaku.map(({ han }) => han), score.dora].map((han) => `${han} han`),
  );
  await expect(figures("Fu, before rounding up")).toHaveText(
    score.fu_items.map(({ fu }) => `${fu} fu`),
  );

  await choose(page, "Riichi", "Riichi");
  await expect(dock(page)).toContainText("riichi needs a closed hand");
  await undo(page);
  await page.reload();
  await expect(headline(page)).toContainText(`${score.points} points`);
});

test("each wait has its values, and a tap on one wins with it", async ({ page }) => {
  const hand = "34m222567p23499s";
  await open(page, "points", { hand, seat: "S", indicators: "2m" });
  const waits = riichi.score(hand, { seat: "S", indicators: "2m" }).waits ?? [];
  await expect(page.locator(".wait-values b")).toHaveText(
    waits.flatMap(({ tsumo }) => ["No yaku", `${tsumo?.points}`]),
  );
  await page.locator(".wait-values button").last().click();
  await expect(headline(page)).toContainText(`${waits.at(-1)?.tsumo?.points} points`);
  expect([inLink(page, "win"), inLink(page, "by")]).toEqual(["0m", "tsumo"]);
});

test("what is missing is asked for in the page's own words", async ({ page }) => {
  await open(page, "points", { hand: "123m" });
  await expect(headline(page)).toHaveText("3 of 13 or 14 tiles");
  await field(page, "Hand").fill("678m112233p23405s");
  await expect(headline(page)).toHaveText("Which tile won?");
  await choose(page, "Winning tile", "4 bamboo");
  await expect(headline(page)).toContainText("5800 points");
  await field(page, "Hand").fill("147m258p369s1234z");
  await expect(dock(page)).toContainText("the Advice page says how far");
  await button(page, "Deal").click();
  await expect(headline(page)).toHaveText(/points|No yaku/);
});

for (const width of WIDTHS) {
  test(`the points fit ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    for (const hand of ["1112345678999m", "11123455678999m"]) {
      await open(page, "points", { hand, win: "5m", honba: "1" });
      await settled(page);
      await expect(page.locator(".glance")).toHaveText(/Ready|Yakuman/);
      await expectToFit(page);
    }
  });
}

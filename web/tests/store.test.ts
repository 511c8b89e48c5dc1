// No position is ever lost.

import { expect, type Page } from "@playwright/test";
import { button, choose, field, headline, link, open, tap, test, type, undo } from "./page.ts";

const expectHand = (page: Page, text: string) => expect(field(page, "Hand")).toHaveValue(text);

async function goTo(page: Page, tab: string) {
  await link(page.locator(".masthead"), tab).click();
  await expect(page.locator(".masthead [aria-current]")).toHaveText(tab);
}

test("a hand outlasts Back and a reload on another tab", async ({ page }) => {
  await page.goto("");
  await goTo(page, "Mahjong");
  await goTo(page, "Dou Dizhu");
  await tap(page, "K", "K");
  await page.goBack();
  await page.reload();
  await expect(headline(page)).toHaveText("1-shanten");
  await goTo(page, "Dou Dizhu");
  await expectHand(page, "KK");
});

test("a game in progress outlasts a reload on another tab, and closing the page", async ({
  page,
  context,
}) => {
  await open(page, "endgame", { hand1: "45569TKA2", hand2: "4588TJKB", played: "5.T" });
  await goTo(page, "Mahjong");
  await page.reload();
  await goTo(page, "Endgame");
  await expect(page).toHaveURL(/played=5\.T/);
  const later = await context.newPage();
  await later.goto("");
  await expect(later.getByText("The game so far")).toBeVisible();
});

test("Back to an old address keeps later edits, but returns to an earlier link", async ({
  page,
}) => {
  await open(page, "doudizhu", { hand: "3" });
  await goTo(page, "Mahjong");
  await goTo(page, "Dou Dizhu");
  await tap(page, "4");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/hand=34&/);
  await expectHand(page, "34");

  await open(page, "doudizhu", { hand: "AA" });
  await expectHand(page, "AA");
  await page.goBack();
  await expectHand(page, "34");
});

test("every change can be undone and redone, also after a reload", async ({ page }) => {
  await open(page, "doudizhu", { hand: "33", allow: "joker-pair" });
  const addresses = [page.url()];
  for (const change of [
    () => tap(page, "4"),
    () => field(page, "Play to beat").pressSequentially("555", { delay: 0 }),
    () => button(page, "Remove 4").click(),
    () => choose(page, "Rules", "Contest"),
    () => button(page, "Deal").click(),
    () => button(page, "Clear all").click(),
    () => open(page, "doudizhu", { hand: "R" }),
  ]) {
    await change();
    addresses.push(page.url());
  }
  expect(new Set(addresses).size).toBe(addresses.length);
  await page.reload();
  for (const address of addresses.toReversed().slice(1)) {
    await undo(page);
    await expect(page).toHaveURL(address);
  }
  await button(page, "Redo").click();
  await expectHand(page, "334");
  await page.keyboard.press("Control+z");
  await expectHand(page, "33");
});

test("two browser tabs each keep their own positions", async ({ page, context }) => {
  await open(page, "doudizhu", { hand: "33" });
  await goTo(page, "Mahjong");
  const other = await context.newPage();
  await open(other, "doudizhu", { hand: "44" });
  await open(other, "mahjong", { hand: "1z" });
  await page.reload();
  await expect(page.getByText("An example.")).toBeVisible();
  await goTo(page, "Dou Dizhu");
  await expectHand(page, "33");
  await other.reload();
  await goTo(other, "Dou Dizhu");
  await expectHand(other, "44");
});

test("damaged storage costs only what is damaged", async ({ page }) => {
  await open(page, "mahjong", { hand: "1z" });
  const sound = { state: { hand: "KK" }, past: [{ hand: 7 }], future: "x" };
  const cases = ["{", "null", "[]", '{"state":{"hand":7}}', '{"state":{"suit":""}}', sound];
  for (const saved of cases) {
    await page.evaluate(
      (text) => {
        for (const area of [localStorage, sessionStorage]) area["paixing.v1.doudizhu"] = text;
      },
      saved === sound ? JSON.stringify(saved) : saved,
    );
    await page.reload();
    await expectHand(page, "1z");
    await goTo(page, "Dou Dizhu");
    await expect(headline(page)).toHaveText(saved === sound ? "Out in 1 play" : /Out in \d plays/);
    await expect(button(page, "Undo")).toBeDisabled();
    await goTo(page, "Mahjong");
  }
});

test("a saved position that breaks its page can be cleared", async ({ page }) => {
  await page.addInitScript(() => {
    // Half of a surrogate pair is no text that the library can be sent.
    localStorage["paixing.v1.doudizhu"] = JSON.stringify({ state: { hand: "\ud800" } });
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("cannot be shown");
  await button(page, "Clear all").click();
  await tap(page, "K");
  await expectHand(page, "K");
});

test("with storage blocked, the tabs and the address still hold the positions", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto("");
  await type(page, { Hand: "KK" });
  await goTo(page, "Mahjong");
  await goTo(page, "Dou Dizhu");
  await tap(page, "3");
  await undo(page);
  await page.reload();
  await expectHand(page, "KK");
});

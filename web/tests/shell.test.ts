// What all the pages share: languages, the keyboard, small screens, themes and loading.

import { expect } from "@playwright/test";
import {
  button,
  field,
  headline,
  open,
  radio,
  region,
  settled,
  tap,
  test,
  type,
  undo,
} from "./page.ts";

test("a first visit shows a worked example on each tab", async ({ page }) => {
  await page.goto("");
  await expect(headline(page)).toHaveText(/Out in \d plays/);
  await page.getByRole("link", { name: "Endgame" }).click();
  await expect(headline(page)).toHaveText("You can force a win");
  await page.getByRole("link", { name: "Mahjong" }).click();
  await expect(page.locator(".chart li")).toHaveCount(12);
  await page.getByRole("link", { name: "Riichi" }).click();
  await expect(headline(page)).toContainText("points");
});

test("the example is labelled, and makes way for a tap or a keystroke", async ({ page }) => {
  const label = page.getByText("An example.");
  await page.goto("");
  await expect(label).toBeVisible();
  await tap(page, "K");
  await expect(field(page, "Hand")).toHaveValue("K");
  await expect(label).toHaveCount(0);
  await undo(page);
  await expect(label).toBeVisible();

  await page.getByRole("link", { name: "Mahjong" }).click();
  await expect(page).toHaveURL(/seen=/);
  await radio(page, "Melds").waitFor();
  await button(page, "Clear row").click();
  await expect(page).toHaveURL(/#mahjong\?detours=auto&v=2$/);
  await undo(page);
  await type(page, { Hand: "1m" });
  await expect(page).toHaveURL(/#mahjong\?hand=1m&detours=auto&v=2$/);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("it speaks Chinese, errors included, until told otherwise", async ({ page }) => {
    await open(page, "doudizhu", { hand: "33344456", after: "77777" });
    await expect(headline(page)).toHaveText("1 手出完");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await expect(field(page, "要压的牌")).toHaveAccessibleDescription(/\p{Script=Han}/u);
    await button(page, "English").click();
    await expect(field(page, "Play to beat")).toHaveAccessibleDescription(/five 7s/);
    await page.reload();
    await expect(headline(page)).toHaveText("Out in 1 play");
  });
});

test("cards go in and out by keyboard alone", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, "doudizhu");
  await button(page, "Clear row").focus();
  await press("Tab", "Enter", "ArrowRight", "Space", "ArrowDown", "Enter", "End", "Enter", "Enter");
  await expect(field(page, "Hand")).toHaveValue("34QR");
  await press("Tab", "Tab", "Tab", "End", "Enter");
  await expect(button(page, "Remove Q")).toBeFocused();
  await press("Home", "Enter");
  await expect(button(page, "Remove 4")).toBeFocused();
  await expect(headline(page)).toHaveText("Out in 2 plays");
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 520 }, hasTouch: true });

    test("nothing overflows, and the answer in the dock leads to the panel", async ({ page }) => {
      await page.goto("");
      for (const tab of [1, 2, 3, 0]) {
        await page.locator(".masthead a").nth(tab).tap();
        await expect(page.locator(".masthead a").nth(tab)).toHaveAttribute("aria-current", "page");
        await settled(page);
        await page.locator(".glance").tap();
        await expect(page.locator(".answers > :first-child")).toBeInViewport();
        for (const summary of await page.locator("summary").all()) await summary.tap();
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBeLessThanOrEqual(320);
      }
    });
  });
}

test("the theme follows the system", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(243, 239, 230)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 22, 20)");
});

test("every tile has a drawing of its own, also where the canvas is scrambled", async ({
  page,
}) => {
  async function expectDrawings(format: string) {
    const tiles = page.locator(".keypad .tile");
    await expect(tiles).toHaveCount(37);
    await expect(tiles.first()).toHaveCSS("background-image", /data:/);
    const drawings = await tiles.evaluateAll((all) =>
      all.map((tile) => getComputedStyle(tile).backgroundImage),
    );
    expect(new Set(drawings.filter((url) => url.includes(`data:image/${format}`))).size).toBe(37);
  }

  await open(page, "mahjong");
  await expectDrawings("png");
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = () =>
      new ImageData(Uint8ClampedArray.of(9, 80, 7, 255), 1);
  });
  await page.reload();
  await expectDrawings("svg");
});

test("a failed download is explained", async ({ context }) => {
  const page = await context.newPage();
  await context.route(/\.wasm$/, (route) => route.abort());
  await page.goto("");
  await expect(page.getByText("The solver could not be loaded")).toBeVisible();
});

test("a failed worker can be tried again", async ({ page, context }) => {
  await context.route(/worker-.*\.js$/, (route) => route.abort());
  // Only a hand that is larger than a real one has its hints found in a worker.
  await open(page, "doudizhu", { hand: "3456789TJQKA".repeat(2) });
  await expect(page.getByRole("alert")).toContainText("The solver failed");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(region(page, "Best leads")).toContainText("1 left");
});

test("the hints of a real hand and the verdict of a small endgame need no worker", async ({
  page,
  context,
}) => {
  await context.route(/worker-.*\.js$/, (route) => route.abort());
  await open(page, "doudizhu", { hand: "33" });
  await expect(region(page, "Best leads")).toContainText("goes out");
  await open(page, "endgame", { hand1: "3A", hand2: "4" });
  await expect(headline(page)).toHaveText("You can force a win");
});

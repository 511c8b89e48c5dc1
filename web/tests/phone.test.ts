// What must be in view, and within reach of a finger.

import { expect } from "@playwright/test";
import { expectToFit, WIDTHS } from "./checks.ts";
import {
  button,
  dock,
  faces,
  field,
  HARD_ENDGAME,
  open,
  PHONE,
  replaceClock,
  settled,
  slowClock,
  test,
  type,
} from "./page.ts";

test.use(PHONE);

test("the best reply, a pass and a refusal are in view from the keypad", async ({ page }) => {
  const glance = page.locator(".glance");
  await open(page, "doudizhu", { hand: "345677KK2222", after: "55" });
  await expect.poll(() => faces(glance)).toEqual(["KK"]);
  await type(page, { Hand: "456789TJQKA", "Play to beat": "3456789TJQK" });
  await expect(glance).toHaveText("Best reply: 4 5 6 7 8 9 10 J Q K A");
  expect(await glance.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await type(page, { "Play to beat": "BR" });
  await expect(glance).toHaveText("Nothing beats it: pass");
  await open(page, "mahjong", { hand: "123456789m4677s", draws: "200" });
  await expect(glance).toContainText("not that many unseen tiles");
  await expect(glance).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".keypad")).toBeInViewport({ ratio: 1 });
  await glance.tap();
  await expect(field(page, "Draws left")).toBeInViewport();
});

test("a pass that is advised is a word in the dock, not four cards", async ({ page }) => {
  await open(page, "endgame", {
    seats: "3",
    hand1: "34",
    hand2: "55",
    hand3: "6",
    landlord: "2",
    after: "A",
  });
  await expect(page.locator(".glance")).toHaveText("You win with: Pass");
});

test("Stop is in view from the keypad, and a late tap on its place does nothing", async ({
  page,
}) => {
  await replaceClock(page, slowClock);
  for (const [name, state] of [
    ["endgame", HARD_ENDGAME],
    ["mahjong", { hand: "259m578p2459s2356z", detours: "1" }],
  ] as const) {
    await open(page, name, state);
    await expect(dock(page)).toContainText("Searching…");
    await expect(page.locator(".keypad")).toBeInViewport({ ratio: 1 });
    const { x = 0, y = 0 } = (await button(page, "Stop").boundingBox()) ?? {};
    const address = page.url();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(dock(page)).toContainText("Stopped.");
    await page.touchscreen.tap(x + 20, y + 20);
    expect(page.url()).toBe(address);
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test("a discard that has just changed under the finger is not thrown", async ({ page }) => {
  await open(page, "mahjong", { hand: "123456789m34677s" });
  await page.getByRole("button", { name: /^Discard/ }).click({ trial: true });
  await page
    .locator(".outlooks button")
    .nth(1)
    .evaluate(async (row: HTMLElement) => {
      row.click();
      await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>(".verdict button")?.click();
    });
  await expect(field(page, "Seen")).toHaveValue("");
});

for (const width of WIDTHS) {
  test(`five wide discards fit one screen ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "mahjong", { hand: "147m258p369s12345z", draws: "1" });
    await settled(page);
    await expect(page.locator(".outlooks li")).toHaveCount(5);
    expect(await page.locator(".counted .tile").count()).toBeGreaterThan(5 * 18);
    const [list, bar] = [
      await page.locator(".outlooks").boundingBox(),
      await dock(page).boundingBox(),
    ];
    expect(list?.height).toBeLessThan(bar?.y ?? 0);
  });
}

test("all but the cards and tiles themselves is at least 40 px each way", async ({ page }) => {
  for (const [name, state] of [
    ["doudizhu", { hand: "3345", allow: "joker-pair" }],
    ["endgame", { hand1: "45569TKA2", hand2: "4588TJKB", played: "5.T" }],
    ["mahjong", { hand: "34567m23468p4556s" }],
  ] as const) {
    await page.goto("about:blank");
    await open(page, name, state);
    await settled(page);
    for (const summary of await page.locator("summary").all()) await summary.tap();
    await expectToFit(page);
  }
});

test("a search is stopped before it takes more memory than a phone has", async ({ page }) => {
  await open(page, "mahjong", { hand: "259m578p2459s2356z", draws: "80", detours: "1" });
  await expect(page.getByRole("alert")).toContainText("more memory than a phone can spare");
});

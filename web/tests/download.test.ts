import { expect } from "@playwright/test";
import { firstAnswerBytes, MOST_FIRST_BYTES } from "./downloads.ts";
import { link, open, test } from "./page.ts";

for (const [name, state] of [
  ["doudizhu", { hand: "3345" }],
  ["endgame", { hand1: "3A", hand2: "4" }],
  ["mahjong", { hand: "34567m23468p4556s" }],
] as const) {
  test(`the first answer on ${name} is a small download`, async ({ page }) => {
    const bytes = firstAnswerBytes(page);
    await open(page, name, state);
    console.log(`${await bytes()} bytes compressed; the limit is ${MOST_FIRST_BYTES}.`);
    expect(await bytes()).toBeLessThanOrEqual(MOST_FIRST_BYTES);
  });
}

test("a page that cannot be fetched says so, and the others go on working", async ({ page }) => {
  await open(page, "doudizhu", { hand: "33" });
  await page.route(/page-.*\.js$/, (route) => route.abort());
  await link(page, "Mahjong").click();
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Out in 1 play").first()).toBeVisible();
});

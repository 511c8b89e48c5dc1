import { expect, type Page } from "@playwright/test";
import { riichi } from "paixing";
import { aboutPoints, expectInView, expectToFit, inLink, listInLink, WIDTHS } from "./checks.ts";
import { button, faces, headline, open, PHONE, region, test, undo } from "./page.ts";

test.use(PHONE);

const DRILL = {
  hand: "2346m3468p457s13z",
  indicators: "4s",
  wall: "5m.7p.6s.3p.7m.1z.1z.1z",
};

const tile = (page: Page, face: string) =>
  page.locator(`.drill-tile:has([data-face="${face}"])`).first();

function advised(page: Page) {
  const river = listInLink(page, "rated").map((item) => item.slice(0, 2));
  const options = { drawn: listInLink(page, "wall")[0], indicators: "4s", river };
  return riichi.advise(inLink(page, "hand"), {
    ...options,
    no_opponents: true,
    forbid: "red-fives",
  }).discards;
}

test("each discard is rated as the package rates it, until the hand is ready", async ({ page }) => {
  await open(page, "practice", DRILL);
  const discards = advised(page);
  const [best, worst] = [discards[0], discards.at(-1)];
  await tile(page, worst?.tile ?? "").dblclick();
  const loss = Math.round((best?.value ?? 0) - (worst?.value ?? 0));
  await expect(page.locator(".grade")).toHaveText(`Mistake ${aboutPoints(-loss)}`);
  expect(await faces(page.locator(".rating"))).toEqual([`${worst?.tile}${best?.tile}`]);
  await expect(page.locator(".move-table td:last-child")).toHaveText(
    discards.map(({ value }) => aboutPoints(value)),
  );
  await page.reload();
  await expect(headline(page)).toHaveText(`0 of 1 best · ≈${loss} lost`);
  await undo(page);

  let turns = 0;
  while (inLink(page, "wall")) {
    await tile(page, advised(page)[0]?.tile ?? "").click();
    await expect(page.locator(".drill-river li")).toHaveCount(++turns);
    await expect(page.locator(".grade")).toHaveText("Best");
  }
  await expect(page.getByRole("heading", { name: "Ready!" })).toBeVisible();
  await expect(region(page, "Your hand now").locator("tbody tr").first()).toBeVisible();
  await expect(headline(page)).toHaveText(`${turns} of ${turns} best · ≈0 lost`);
});

test("a hand is dealt on request, and an impossible one is refused", async ({ page }) => {
  await open(page, "practice", { ...DRILL, hand: "5555m3468p457s13z" });
  await expect(page.getByRole("alert")).toContainText("hand is not a possible one");
  await button(page, "Deal a hand").click();
  await expect(page.locator(".drill-tile:enabled")).toHaveCount(14);
  expect(listInLink(page, "wall")).toHaveLength(18);
});

for (const width of WIDTHS) {
  test(`the hand and its rating are in view ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "practice", DRILL);
    const before = await page.locator(".drill-hand").boundingBox();
    await tile(page, "3m").click();
    await expect(page.locator(".move-table")).toBeVisible();
    await expectInView(page, page.locator(".drill"));
    expect(await page.locator(".drill-hand").boundingBox()).toEqual(before);
    await expectToFit(page);
  });
}

// Reads the page's address, writes figures as the page should, and checks what fits the screen.

import { expect, type Locator, type Page } from "@playwright/test";

/** The value of a key in the page's address. */
export const inLink = (page: Page, key: string) =>
  new URLSearchParams(page.url().split("?")[1]).get(key) ?? "";

export const listInLink = (page: Page, key: string) => inLink(page, key).split(".").filter(Boolean);

export const about = (chance: number, places = 0) => `≈${(chance * 100).toFixed(places)}%`;

export const aboutPoints = (points: number) => `≈${Math.round(points)}`.replace("-", "\u202f−");

/** Checks that these are on the screen and clear of the dock, with the page at its top. */
export async function expectInView(page: Page, ...parts: Locator[]) {
  await page.evaluate(() => scrollTo(0, 0));
  const dock = await page.locator(".dock").boundingBox();
  for (const part of parts) {
    const { y = Number.NaN, height = 0 } = (await part.boundingBox()) ?? {};
    expect(y + height).toBeLessThanOrEqual(dock?.y ?? 0);
  }
}

/** Checks that nothing is wider than the screen, and that the buttons, but for keys and cards, are 40 px each way. */
export async function expectToFit(page: Page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
  const targets = page.locator(
    ":is(a, summary, label, button:not([role=toolbar] *, .glance)):visible",
  );
  const small = await targets.evaluateAll((all: HTMLElement[]) =>
    all
      .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 40)
      .map((one) => one.outerHTML),
  );
  expect(small).toEqual([]);
}

export const WIDTHS = [390, 320];

// What the tests do with the page, and what none of them may see happen.

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const test = base.extend({
  async page({ page, context, baseURL }, use) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(String(baseURL))) faults.push(`asked for ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

type Scope = Page | Locator;

const byRole = (role: Parameters<Page["getByRole"]>[0]) => (scope: Scope, name: string) =>
  scope.getByRole(role, { name, exact: true });

export const button = byRole("button");
export const link = byRole("link");
export const field = byRole("textbox");
export const radio = byRole("radio");
export const region = byRole("region");
export const headline = (page: Page) => page.locator(".headline").first();

export const dock = (page: Page) => page.locator(".dock");
export const undo = (page: Page) => button(page, "Undo").click();

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

export const choose = (page: Page, group: string, option: string) =>
  radio(byRole("radiogroup")(page, group), option).click();

export async function open(page: Page, name: string, state: Record<string, string> = {}) {
  await page.goto(`#${name}?${new URLSearchParams({ ...state, v: "1" })}`);
  await page.locator("main").waitFor();
}

/** Gives the workers another clock, so that no test depends on how fast a search is. */
export const replaceClock = (page: Page, clock: () => number) =>
  page.context().route(/worker-.*\.js$/, async (route) => {
    const script = await (await route.fetch()).text();
    const body = `performance.now = ${clock};\n${script}`;
    await route.fulfill({ contentType: "text/javascript", body });
  });

/** A clock that takes a tenth of a second to read. */
export const slowClock = () => {
  const later = Date.now() + 100;
  while (Date.now() < later);
  return later;
};

/** A whole deal, whose search reports its progress over a thousand times. */
export const HARD_ENDGAME = {
  seats: "3",
  hand1: "344567788899QKKAAA2R",
  hand2: "36689TTTJJQQQK22B",
  hand3: "33445556779TJJKA2",
};

/** Waits until no panel shows an earlier answer. */
export const settled = (page: Page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0);

/** Types into fields, by their labels, and waits for the answers. */
export async function type(page: Page, texts: Record<string, string>) {
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
  await settled(page);
}

export async function tap(page: Page, ...names: string[]) {
  for (const name of names) await button(page, `Add ${name}`).click();
}

export async function showAll(scope: Locator) {
  const more = scope.getByRole("button", { name: "Show more" });
  while (await more.count()) {
    await more.click();
    await settled(scope.page());
  }
}

/** For each element, the faces of the cards or tiles drawn in it. */
export const faces = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all.map((one) =>
      [...one.querySelectorAll<HTMLElement>("[data-face]")]
        .map((piece) => piece.dataset.face)
        .join(""),
    ),
  );

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { riichi } from "paixing";
import { aboutPoints, expectInView, expectToFit, WIDTHS } from "./checks.ts";
import { button, dock, faces, field, link, open, PHONE, region, test, undo } from "./page.ts";

test.use(PHONE);

const sample = (name: string) =>
  readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8");
const MJLOG = sample("game.mjlog");

const choose = (page: Page, buffer: Buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name: "game", mimeType: "", buffer });
const players = (page: Page) => page.locator(".player bdi");
const NAMES = ["Ann", "Bo", "千秋", "Dee"];

async function paste(page: Page, text: string) {
  await field(page, "Or paste a log, or tenhou.net/6 links").fill(text);
  await button(page, "Open").click();
}

test("each decision of a gzipped log is shown as the package reviews it", async ({ page }) => {
  await open(page, "review");
  await choose(page, gzipSync(MJLOG));
  await players(page).nth(3).click();
  const { decisions, seats, worst } = riichi.review(MJLOG, { seat: 3 });
  expect(decisions.length).toBeGreaterThan(3);
  for (const [at, { table, options, reasons, rank }] of decisions.entries()) {
    await expect(region(page, `Decision ${at + 1} of ${decisions.length}`)).toBeVisible();
    expect(await faces(page.locator(".mat-hand"))).toEqual([
      table.hand.join("") + (table.drawn ?? ""),
    ]);
    expect(await faces(page.locator(".mat-river"))).toEqual(
      table.places.map(({ river }) => river.join("")),
    );
    await expect(page.locator(".move-table td:last-child")).toHaveText(
      options.slice(0, Math.max(5, rank + 1)).map(({ value }) => aboutPoints(value)),
    );
    const shown = await page.locator(".reasons li").allTextContents();
    expect(shown.map((text) => text.replaceAll("≈", ""))).toEqual(reasons.map(({ en }) => en));
    expect(shown.join()).not.toMatch(/[^≈\d.][\d.]+%/);
    await page.keyboard.press("ArrowRight");
  }
  await expect(button(page, "Next")).toBeDisabled();
  await expect(region(page, "The game")).toContainText(
    `lost ${aboutPoints(seats[0]?.loss ?? 0)} points`,
  );
  await page
    .getByRole("navigation", { name: "Costliest decisions" })
    .getByRole("button")
    .first()
    .click();
  await expect(
    region(page, `Decision ${(worst[0] ?? 0) + 1} of ${decisions.length}`),
  ).toBeVisible();
});

test("a log and the place in it outlast a reload and other pages, and are in no link", async ({
  page,
}) => {
  await open(page, "review");
  await button(page, "Try a sample").click();
  await players(page).first().click();
  await button(page, "Next").click();
  const second = page.getByRole("heading", { name: /^Decision 2 of/ });
  await link(page, "Endgame").click();
  await page.reload();
  await page.goBack();
  await expect(second).toBeVisible();
  expect(new URL(page.url()).hash).toMatch(/^#review\?v=\d$/);
  await button(page, "Another log").click();
  await expect(page.getByLabel("Choose a file")).toBeAttached();
  await undo(page);
  await expect(second).toBeVisible();
});

test("a log is dropped, pasted as links, or chosen in UTF-16", async ({ page }) => {
  await open(page, "review");
  await page.evaluate((log) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([log], "game.mjlog"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, MJLOG);
  await expect(players(page)).toHaveText(NAMES);

  await button(page, "Another log").click();
  const { log, ...rest } = JSON.parse(sample("game.json"));
  const links = log.map(
    (round: unknown) =>
      `https://tenhou.net/6/#json=${encodeURIComponent(JSON.stringify({ ...rest, sc: undefined, log: [round] }))}`,
  );
  await paste(page, `Have a look:\n${links.join("\n")}`);
  await expect(players(page)).toHaveText(NAMES);

  await button(page, "Another log").click();
  await choose(page, Buffer.from(`\uFEFF${sample("game.json")}`, "utf16le"));
  await expect(players(page)).toHaveText(NAMES);
});

test("names stay text, and a log that is cut off says so", async ({ page }) => {
  const name = '<b onclick="x()">&amp;</b>';
  await open(page, "review");
  await paste(page, sample("game.json").replace('"Ann"', JSON.stringify(name)));
  await players(page).first().click();
  await expect(page.locator(".mat-name bdi").first()).toHaveText(name);
  await expect(page.locator("[onclick]")).toHaveCount(0);
  await button(page, "Another log").click();
  await choose(page, gzipSync(MJLOG).subarray(0, -40));
  await expect(page.getByText("ends before the game does")).toBeVisible();
});

test("what is no log is refused in view", async ({ page }) => {
  await open(page, "review");
  await paste(page, "https://tenhou.net/0/?log=2020010100gm-00a9-0000-12345678");
  await expect(dock(page)).toContainText("the page fetches nothing");
  for (const [bytes, message] of [
    [Buffer.from("hello"), "not an mjlog"],
    [gzipSync(Buffer.alloc(9 * 2 ** 20)), "larger than 8 MiB"],
    [Buffer.from([31, 139, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), "could not be read"],
    [Buffer.alloc(0), "is empty"],
  ] as const) {
    await choose(page, bytes);
    await expect(dock(page)).toContainText(message);
  }
});

for (const width of WIDTHS) {
  test(`the table, the rating and the steps are in view ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "review");
    await expectToFit(page);
    await button(page, "Try a sample").click();
    await players(page).first().click();
    await expectInView(page, page.locator(".steps"));
    const rating = page.locator(".felt .rating");
    for (const _ of riichi.review(MJLOG, { seat: 0 }).decisions) {
      const isCut = (line: Element) =>
        line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight;
      expect(await rating.evaluate(isCut)).toBe(false);
      await page.keyboard.press("ArrowRight");
    }
    await expectToFit(page);
  });
}

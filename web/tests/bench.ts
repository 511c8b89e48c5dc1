// Prints Markdown rows like those of the command's benchmark. Each time is from a tap until the
// answer is in the page and laid out, by the wall clock, so run it on a quiet machine.

import { expect, type Locator, type Page } from "@playwright/test";
import { firstAnswerBytes, MOST_FIRST_BYTES } from "./downloads.ts";
import { button, headline, open, settled, test, type } from "./page.ts";
import { items, sample, vectors } from "./vectors.ts";

const FRAME_MS = 1000 / 60;
const CASES = 40;

const milliseconds = (ms: number) => `${Number(ms.toPrecision(3))} ms`;

function row(work: string, ours: number, show: (n: number) => string, limit?: [string, number]) {
  const [against, theirs] = limit ?? [];
  const rest = theirs
    ? [
        against,
        show(theirs),
        `${(theirs / ours).toFixed(2)}×`,
        ours > theirs ? "1× (missed)" : "1×",
      ]
    : ["", "", "", ""];
  console.log(`| ${[work, show(ours), ...rest].join(" | ")} |`);
}

function rows(work: string, times: number[], limit?: [string, number]) {
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
  row(`Page: ${work}, median`, at(0.5) ?? Number.NaN, milliseconds, limit);
  row(`Page: ${work}, 90th percentile`, at(0.9) ?? Number.NaN, milliseconds, limit);
}

/** Milliseconds from a click on `key` until each of the panels is no longer busy. */
const timeTap = (key: Locator, panels: string[]) =>
  key.evaluate(async (key: HTMLElement, panels) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));
    const start = performance.now();
    const hand = () => document.querySelector(".tray")?.childElementCount;
    const before = hand();
    key.click();
    await new Promise<void>(queueMicrotask);
    if (hand() === before) throw new Error("the tap is not drawn yet, so no panel would be busy");
    const times: number[] = [];
    for (const panel of panels) {
      await new Promise<void>((done) => {
        const check = () => {
          if (!document.querySelector(`[aria-label="${panel}"][aria-busy=false]`)) return;
          observer.disconnect();
          done();
        };
        const observer = new MutationObserver(check);
        observer.observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
        queueMicrotask(check);
      });
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, panels);

/** Takes the first card or tile out of the hand, and returns the key that puts it back. */
async function takeOne(page: Page) {
  const piece = page.locator(".tray button").first();
  const label = await piece.getAttribute("aria-label");
  await piece.press("Enter");
  await settled(page);
  return button(page, label?.replace("Remove", "Add") ?? "");
}

test("size and start", async ({ page }) => {
  console.log(
    "| Work | paixing | Against | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|",
  );
  const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} kB`;
  const bytes = firstAnswerBytes(page);
  await page.goto("");
  const shown = await page.waitForFunction(
    () => document.querySelector(".headline")?.textContent && performance.now(),
  );
  row("Page: load to first split, local server", Number(await shown.jsonValue()), milliseconds);
  row("Page: download for the first answer, gzip", await bytes(), kilobytes, [
    "the limit",
    MOST_FIRST_BYTES,
  ]);
});

test("split", async ({ page }) => {
  await open(page, "doudizhu");
  const hands = vectors<"hand" | "standard">("doudizhu-fewest");
  const times = [];
  for (const { hand, standard } of sample(
    hands.filter(({ hand }) => hand.length === 20),
    CASES,
  )) {
    await type(page, { Hand: hand });
    times.push(await timeTap(await takeOne(page), ["Fewest plays", "Best leads"]));
    await expect(headline(page)).toContainText(`Out in ${standard} play`);
  }
  rows(
    "tap to split, 20 cards",
    times.map(([split = 0]) => split),
    ["one frame", FRAME_MS],
  );
  rows(
    "tap to split and hints",
    times.map(([, hints = 0]) => hints),
  );
});

test("discards", async ({ page }) => {
  await open(page, "mahjong");
  const hands = vectors<"hand" | "seen" | "shanten">("mahjong-discards").filter(
    ({ hand, shanten }) => hand.replace(/\D/g, "").length === 14 && Number(shanten) > 0,
  );
  const times = [];
  for (const { hand, seen, shanten } of sample(hands, CASES)) {
    await type(page, { Seen: seen, Hand: hand });
    times.push(await timeTap(await takeOne(page), ["Discards and draws", "Win chance by draw"]));
    await expect(headline(page)).toHaveText(`${shanten}-shanten`);
  }
  rows(
    "tap to discard table, 14 tiles",
    times.map(([table = 0]) => table),
    ["one frame", FRAME_MS],
  );
  rows(
    "tap to win chances, 12 draws",
    times.map(([, odds = 0]) => odds),
  );
});

test("endgame", async ({ page }) => {
  await open(page, "endgame");
  const times = [];
  for (const { hands, winning_plays } of vectors<"hands" | "winning_plays">("doudizhu-puzzles")) {
    const [ours = "", theirs = ""] = items(hands);
    await type(page, { Opponent: theirs, You: ours });
    times.push(...(await timeTap(await takeOne(page), ["Verdict"])));
    await expect(headline(page)).toHaveAttribute("data-wins", String(winning_plays !== ""));
  }
  rows("tap to endgame verdict, published puzzles", times);
});

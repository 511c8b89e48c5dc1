// A short pass through the page in the engines of the iPhone and of Firefox.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { startBrowser } from "./webdriver.ts";

for (const [index, name] of (["WebKit", "Firefox"] as const).entries()) {
  test(name, async ({ baseURL }, info) => {
    const browser = await startBrowser(name, Number(new URL(String(baseURL)).port) + 1 + index);
    const expectText = (selector: string, text: RegExp) =>
      expect
        .poll(() => browser.read(`document.querySelector("${selector}")?.textContent ?? ""`))
        .toMatch(text);

    try {
      await browser.open(String(baseURL));
      await expectText(".headline", /Out in \d plays/);
      await browser.click("[aria-label='Add K']");
      await browser.click("[aria-label='Add 3']");
      await expectText(".headline", /Out in 2 plays/);
      await expectText(".badge", /1 left/);

      await browser.click("a[href^='#endgame']");
      await browser.click(".panel > .picker .choice[aria-disabled=false]");
      await expectText(".felt h2", /Cards left/);
      await expectText(".headline", /You can force a win/);

      await browser.click("a[href^='#mahjong']");
      await expectText(".number", /≈\d+\.\d%/);
      await expectText(".score", /\d/);
      const tile = "getComputedStyle(document.querySelector('.tile'))";
      await expect.poll(() => browser.read(`${tile}.backgroundImage`)).toContain("data:image/");
      expect(await browser.read("document.body.scrollWidth <= innerWidth")).toBe(true);
      writeFileSync(info.outputPath("mahjong.png"), await browser.screenshot());

      await expectText("footer", /works offline/);
      await browser.reload();
      await browser.click("a[href^='#doudizhu']");
      await expectText(".headline", /Out in 2 plays/);
      await browser.click(".step.past");
      await expectText(".headline", /Out in 1 play/);

      await browser.open(`${baseURL}#play?seed=7&bids=3&v=3`);
      await browser.click(".held button");
      await browser.click(".moves .primary[aria-disabled=false]");
      await expectText(".turns li:nth-child(3)", /Previous player/);
      writeFileSync(info.outputPath("play.png"), await browser.screenshot());

      await browser.open(`${baseURL}#review?v=3`);
      await browser.click(".drop-zone button");
      await browser.click(".player[aria-disabled=false]");
      await browser.click(".steps .primary");
      await expectText(".answers h2", /Decision 2 of/);
      writeFileSync(info.outputPath("review.png"), await browser.screenshot());
    } finally {
      await browser.quit();
    }
  });
}

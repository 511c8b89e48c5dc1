import { expect, type Page } from "@playwright/test";
import { doudizhu } from "paixing";
import { about, expectInView, expectToFit, inLink, listInLink, WIDTHS } from "./checks.ts";
import {
  button,
  choose,
  faces,
  headline,
  open,
  PHONE,
  region,
  settled,
  test,
  undo,
} from "./page.ts";

test.use(PHONE);

/** The user is the landlord. */
const DEAL = { seed: "7", bids: "3" };

const hand = (page: Page) => page.getByRole("toolbar", { name: "Your hand" });
const picked = async (page: Page) =>
  (await faces(hand(page).locator("[aria-pressed=true]"))).join("");
const gameOn = (page: Page) => ({
  seed: Number(inLink(page, "seed")),
  first_bidder: Number(inLink(page, "first") || 1),
  bids: listInLink(page, "bids").map(Number),
  played: listInLink(page, "played"),
});
const yourTurn = (page: Page) => expect(button(page, "Hint")).toBeEnabled();

test("a whole game is played from the deal to its review and the next game", async ({ page }) => {
  await open(page, "play", { seed: "7" });
  const [dealt = ""] = doudizhu.game("", { seed: 7 }).hands as string[];
  await button(page, "Hint").click();
  const bid = doudizhu.bid(dealt);
  await expect(region(page, "Hint")).toContainText(about(bid.win));
  expect(await faces(region(page, "The table"))).toEqual([dealt]);
  await button(page, "Bid 3").click();

  const ended = button(page, "Next game");
  for (;;) {
    await expect(page.locator(".cue, .result")).toHaveText(/lead|turn|beats|You/);
    if (await ended.count()) break;
    const request = gameOn(page);
    const { hands, kitty } = doudizhu.game("", request);
    const { plays } = doudizhu.advise(hands[0] ?? "", {
      played: request.played,
      kitty,
      think: 0.2,
    });
    await button(page, "Hint").click();
    await expect(page.locator(".rated").first()).toContainText(/≈|certain/);
    const best = plays[0]?.cards;
    expect(await picked(page)).toBe(best === "pass" ? "" : best);
    await button(page, best === "pass" ? "Pass" : "Play").click();
    await expect.poll(() => gameOn(page).played.length).toBeGreaterThan(request.played.length);
    await expect(page.locator(".rated")).toHaveCount(0);
    await expect(page.locator(".turns li").nth(request.played.length)).toBeAttached();
  }

  const request = gameOn(page);
  const points = doudizhu.game("", request).score?.points[0] ?? 0;
  const signed = points > 0 ? `+${points}` : `−${-points}`;
  await expect(page.locator(".result")).toHaveText(`You ${points > 0 ? "win" : "lose"} ${signed}`);
  const { turns } = doudizhu.review("", { ...request, budget: 1 });
  await choose(page, "Turns", "Everyone's");
  await expect(page.locator(".worth")).toHaveText(
    turns.map(({ worth }) => about(Math.min(worth, 0.99))),
  );

  await button(page, "Retry").nth(1).click();
  expect(gameOn(page).played).toEqual(request.played.slice(0, 3));
  await undo(page);
  await ended.click();
  expect(inLink(page, "seed")).not.toBe("7");
  await page.reload();
  await expect(page.getByText(`Your total: ${signed}`)).toBeVisible();
});

test("the computers bid and play as the package advises, from their own cards", async ({
  page,
}) => {
  await open(page, "play", { seed: "11", first: "2", strength: "hard" });
  const { hands } = doudizhu.game("", { seed: 11 });
  await expect.poll(() => gameOn(page).bids[0]).toBe(doudizhu.bid(hands[1] ?? "").bid);

  await open(page, "play", { ...DEAL, played: "4", strength: "hard" });
  const game = doudizhu.game("", { seed: 7, bids: [3], played: "4" });
  const options = { played: "4", kitty: game.kitty, goal: "points", think: 0.2 } as const;
  const { advice } = doudizhu.advise(game.hands[1] ?? "", options);
  await expect.poll(() => gameOn(page).played[1]).toBe(advice);
});

test("a first visit deals on request, and Undo goes back to the user's last turn", async ({
  page,
}) => {
  await open(page, "play");
  await button(page, "Deal a game").click();
  await expect(hand(page).getByRole("button")).toHaveCount(17);

  await open(page, "play", DEAL);
  await button(hand(page), "4").click();
  await button(page, "Play").dblclick();
  await expect.poll(() => gameOn(page).played.length).toBe(3);
  await page.reload();
  await yourTurn(page);
  const { played } = gameOn(page);
  await undo(page);
  await expect(hand(page).getByRole("button")).toHaveCount(20);
  expect(gameOn(page).played).toEqual([]);
  await button(page, "Redo").click();
  expect(gameOn(page).played).toEqual(played);
});

test("cards are picked by a swipe or by keys, and an illegal pick says why", async ({ page }) => {
  await open(page, "play", DEAL);
  await yourTurn(page);
  await button(hand(page), "3").hover();
  await page.mouse.down();
  await button(hand(page), "6").hover();
  await page.mouse.up();
  expect(await picked(page)).toBe("3456");
  await expect(region(page, "You")).toContainText("do not make a play");
  await expect(button(page, "Play")).toBeDisabled();
  await expect(button(page, "Pass")).toBeDisabled();

  await button(hand(page), "6").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await button(page, "Play").press("Enter");
  await expect.poll(() => gameOn(page).played[0]).toBe("34567");
});

test("a hint on the bid does not bring one on the first turn", async ({ page }) => {
  await open(page, "play", { seed: "11" });
  await button(page, "Hint").click();
  await expect(headline(page)).toContainText("Best:");
  await button(page, "No bid").click();
  await expect(page.locator(".cue")).toHaveText(/turn|beats/);
  await settled(page);
  await expect(page.locator(".rated")).toHaveCount(0);
});

test("a game that cannot have been played says so", async ({ page }) => {
  await open(page, "play", { ...DEAL, played: "RR" });
  await expect(page.getByRole("alert")).toContainText("game is not a possible one");
  await expect(headline(page)).toHaveCount(0);
});

for (const width of WIDTHS) {
  test(`no button moves in a game ${width} px across, and all is in view`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "play", DEAL);
    await yourTurn(page);
    const before = await button(page, "Play").boundingBox();
    await open(page, "play", { ...DEAL, played: "3456789TJQKA" });
    await expect.poll(() => gameOn(page).played.length).toBe(3);
    await button(page, "Hint").click();
    await expect(page.locator(".glance")).toContainText("Best:");
    await expectInView(page, region(page, "The table"));
    expect(await button(page, "Play").boundingBox()).toEqual(before);
    await expectToFit(page);
  });
}

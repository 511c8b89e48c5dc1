import { expect, type Page } from "@playwright/test";
import { doudizhu } from "paixing";
import { about, expectInView, expectToFit, inLink, listInLink, WIDTHS } from "./checks.ts";
import {
  button,
  choose,
  dock,
  faces,
  field,
  headline,
  open,
  PHONE,
  region,
  tap,
  test,
  type,
  undo,
} from "./page.ts";
import { sorted } from "./vectors.ts";

test.use(PHONE);

const FARMER = { hand: "34566777899JAA22R", kitty: "59A", role: "after" };
const NAMES: Record<string, string> = { T: "10", B: "small joker", R: "big joker" };

const turnsAre = (page: Page, count: number) =>
  expect(page.locator(".turns li")).toHaveCount(count);

test("a real game is followed to its end, with the package's advice at each turn", async ({
  page,
}) => {
  const deal = { seed: 7, landlord: 1 };
  const { hands, kitty } = doudizhu.game("", deal);
  await open(page, "follow");
  await type(page, { Hand: hands[1] ?? "", Kitty: kitty ?? "" });
  await choose(page, "First bid before yours", "1");
  const bid = doudizhu.bid(hands[1] ?? "", { bids: [1] });
  await expect(region(page, "What to bid")).toContainText(about(bid.win));
  await expect(headline(page)).toHaveText(`Best: ${bid.bid ? `Bid ${bid.bid}` : "No bid"}`);
  await button(page, "I play just after the landlord").click();

  const played: string[] = [];
  let game = doudizhu.game("", deal);
  for (; game.turn; game = doudizhu.game("", { ...deal, played })) {
    const think = game.turn === 2 ? 0.2 : 0;
    const advice = doudizhu.advise(game.hands[game.turn - 1] ?? "", { played, kitty, think });
    const [best] = advice.plays;
    if (game.turn === 2) {
      const chance = best?.certain ? "certain win" : about(Math.min(best?.win ?? 0, 0.99));
      await expect(dock(page)).toContainText(chance);
      const copies = [..."3456789TJQKA2BR"].map(
        (rank) => `${advice.unseen.split(rank).length - 1}`,
      );
      await expect(page.locator(".unseen dd")).toHaveText(copies);
      expect(await faces(page.locator(".guess"))).toEqual(
        advice.others.map((one) => one.likeliest),
      );
      await button(page, "Play this").click();
    } else if (advice.advice === "pass") {
      await button(page, "Pass").click();
    } else {
      await tap(page, ...[...(best?.cards ?? "")].map((rank) => NAMES[rank] ?? rank));
      await button(page, "Enter").click();
    }
    played.push(advice.advice);
    await turnsAre(page, played.length);
  }
  await expect(page.locator(".result")).toHaveText(
    game.score?.winner === 1 ? "You lose" : "You win",
  );
  expect(listInLink(page, "played")).toEqual(played);
});

test("a turn that cannot be is refused in view, and a half-entered one is kept", async ({
  page,
}) => {
  await open(page, "follow", { ...FARMER, played: "44.66" });
  await tap(page, "3", "3");
  await page.reload();
  await expect.poll(() => faces(region(page, "Next player"))).toEqual(["33"]);
  await expect(dock(page)).toContainText("does not beat");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Enter").click();
  await expect(page.getByRole("alert")).toContainText("does not beat");
  await expect(button(page, "Add big joker")).toBeDisabled();

  const typed = field(page, "Or type the turn");
  await typed.fill("77");
  await expect(dock(page)).toContainText("not all among the unseen");
  await typed.fill("10 10");
  await expect(button(page, "Enter")).toBeEnabled();
  await expect(dock(page)).not.toContainText("unseen");
  await typed.press("Enter");
  await turnsAre(page, 3);
  await button(page, "Pass").dblclick();
  await turnsAre(page, 4);
  expect(listInLink(page, "played")).toHaveLength(4);
  await undo(page);
  await turnsAre(page, 3);
});

test("a landlord's kitty joins 17 cards, and a hand can be mended in mid-game", async ({
  page,
}) => {
  await open(page, "follow", { ...FARMER, role: "landlord", played: "3.4.5" });
  const held = region(page, "Your hand");
  await expect.poll(() => faces(held)).toEqual([sorted(`${FARMER.hand.slice(1)}59A`)]);
  await button(page, "Edit hand").click();
  await type(page, { Hand: FARMER.hand.replace("3", "K") });
  await button(page, "I am the landlord").click();
  await expect(page.getByRole("alert")).toContainText("do not fit this hand");
  await button(page, "Edit hand").click();
  await type(page, { Hand: FARMER.hand.replace("J", "K"), Kitty: "59" });
  await button(page, "I am the landlord").click();
  await expect(page.getByRole("alert")).toContainText("three cards");
  expect(inLink(page, "played")).toBe("3.4.5");
});

for (const width of WIDTHS) {
  test(`the keypad, the advice and the unseen cards fit ${width} px across`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, "follow", { ...FARMER, played: "4" });
    await expect(button(page, "Play this")).toBeEnabled();
    await expectInView(page, page.locator(".keypad"), page.locator(".unseen"));
    await expectToFit(page);
  });
}

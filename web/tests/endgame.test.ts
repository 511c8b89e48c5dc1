import { expect, type Page } from "@playwright/test";
import { inLink } from "./checks.ts";
import {
  button,
  choose,
  faces,
  field,
  HARD_ENDGAME,
  headline,
  open,
  radio,
  region,
  replaceClock,
  settled,
  showAll,
  slowClock,
  tap,
  test,
  type,
  undo,
} from "./page.ts";
import { items, sample, sorted, vectors } from "./vectors.ts";

const WINS = "You can force a win";
const LOSES = "You lose against best play";
const PUZZLE = { hand1: "45569TKA2", hand2: "4588TJKB" };

const replies = (page: Page) => region(page, "What did the opponent play?");

async function winningPlays(page: Page) {
  await showAll(page.locator(".advice"));
  const plays = await faces(page.locator(".advice .play"));
  return plays.map((cards) => sorted(cards) || "pass").sort();
}

test("verdicts and winning plays match the vectors", async ({ page }) => {
  const rows = vectors<"hands" | "landlord" | "after" | "winning_plays">("doudizhu-endgames");
  const puzzles = vectors<"hands" | "winning_plays">("doudizhu-puzzles");
  const blank = { landlord: "", after: "" };
  for (const row of [...sample(rows, 24), ...puzzles.map((row) => ({ ...blank, ...row }))]) {
    const [hand1 = "", hand2 = "", hand3] = items(row.hands);
    const third = hand3 && { seats: "3", hand3, landlord: row.landlord };
    await open(page, "endgame", { hand1, hand2, after: row.after, ...third });
    await expect(field(page, "You")).toHaveValue(hand1);
    await settled(page);
    await expect(headline(page)).toHaveText(row.winning_plays ? WINS : LOSES);
    if (row.winning_plays) {
      await expect.poll(() => winningPlays(page)).toEqual(items(row.winning_plays).sort());
    }
  }
});

test("following the advice wins against any replies", async ({ page }) => {
  await open(page, "endgame", PUZZLE);
  for (const pick of [0, 1, -1]) {
    await expect(headline(page)).toHaveText(WINS);
    const last = button(page, "Play it and go out");
    while (!(await last.count())) {
      const choices = replies(page).locator(".choice");
      await choices.first().waitFor();
      await choices.nth(Math.min(pick, (await choices.count()) - 1)).click();
      await expect(headline(page)).toHaveText(WINS);
    }
    await last.click();
    await expect(headline(page)).toHaveText("You have won");
    await button(page, "Start over").click();
  }
});

test("a turn can be typed, shared and undone", async ({ page }) => {
  await open(page, "endgame", PUZZLE);
  const typed = field(replies(page), "Or type it");
  await typed.fill("4");
  await typed.press("Enter");
  await expect(typed).toHaveAccessibleDescription(/does not beat the last play/);
  await typed.fill("10");
  await typed.press("Enter");
  await expect(page).toHaveURL(/played=5\.10&/);
  await page.reload();
  await expect.poll(() => faces(page.locator(".seats dd"))).toEqual(["4569TKA2", "4588JKB"]);
  await undo(page);
  await expect(region(page, "The game so far")).toHaveCount(0);
  await expect.poll(() => winningPlays(page)).toEqual(["5"]);
});

test("a full stop after a typed turn is no pass", async ({ page }) => {
  await open(page, "endgame", PUZZLE);
  const typed = field(replies(page), "Or type it");
  await typed.fill("J.");
  await typed.press("Enter");
  await expect(region(page, "The game so far").getByRole("listitem")).toHaveCount(2);
});

test("straying from the advice loses, to the end", async ({ page }) => {
  await open(page, "endgame", { hand1: "3A", hand2: "4" });
  await page.getByText("I played something else").click();
  await button(region(page, "What did you play?"), "3 Single").click();
  await expect(headline(page)).toHaveText(LOSES);
  await button(replies(page), "4 Single").click();
  await expect(headline(page)).toHaveText("You have lost");
});

test("three players are set up by tapping, and the partner is advised", async ({ page }) => {
  await open(page, "endgame");
  await choose(page, "Players", "3");
  await tap(page, "3", "4");
  await radio(page, "Next player").first().check();
  await tap(page, "5", "5");
  await radio(page, "Previous player").first().check();
  await tap(page, "A");
  await expect(headline(page)).toHaveText(LOSES);
  await choose(page, "Landlord", "Next player");
  await expect(headline(page)).toHaveText(WINS);
  await button(region(page, "What did the next player play?"), "Pass").click();
  await expect.poll(() => faces(region(page, "Your partner's best play"))).toEqual(["A"]);
  await button(region(page, "What did the previous player play?"), "A Single").click();
  await expect(headline(page)).toHaveText("You have won");
});

test("a lost puzzle is diagnosed", async ({ page }) => {
  await open(page, "endgame", { hand1: "3", hand2: "4", after: "5" });
  await expect(page.locator(".diagnosis li")).toHaveText("if you led");
  await open(page, "endgame", { hand1: "489QA", hand2: "45TTTA" });
  await expect(page.locator(".diagnosis li")).toContainText("without “Triple + single”");
  await expect(headline(page)).toHaveText(LOSES);
  await button(page, "Forbid it").click();
  await expect(headline(page)).toHaveText(WINS);
});

test("hands that exceed the deck, and illegal turns in a link, are explained", async ({ page }) => {
  await open(page, "endgame");
  await type(page, { You: "333", Opponent: "33" });
  await expect(field(page, "Opponent")).toHaveAccessibleDescription(/do not fit one deck/);
  await open(page, "endgame", { ...PUZZLE, played: "5.R" });
  await expect(page.getByRole("alert")).toContainText("turn 2, “R”");
  await button(page, "Go back to before that turn").click();
  await expect(page).toHaveURL(/played=5&/);
  await expect(headline(page)).toHaveText(WINS);
});

test("a deal gives every player cards", async ({ page }) => {
  await open(page, "endgame");
  await button(page, "Deal").click();
  await expect(field(page, "Opponent")).toHaveValue(/^\w{12}$/);
  await expect(headline(page)).toHaveText(new RegExp(`${WINS}|${LOSES}`));
});

test("a long search leaves the page alive, and can be stopped or replaced", async ({ page }) => {
  await replaceClock(page, slowClock);
  await open(page, "endgame", HARD_ENDGAME);
  await expect(page.getByText(/\d positions/)).toBeVisible();
  const searching = page.workers().length;
  await button(page, "Stop").click();
  await expect(page.locator("main").getByText("Stopped.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(searching - 1);

  await button(page, "Try again").click();
  await expect(page.getByText(/\d positions/)).toBeVisible();
  await open(page, "endgame", PUZZLE);
  await expect(headline(page)).toHaveText(WINS);
});

test("a search that runs out of time is undecided", async ({ page }) => {
  await replaceClock(page, () => Date.now() * 10_000);
  await open(page, "endgame", HARD_ENDGAME);
  await expect(headline(page)).toHaveText("Undecided after 30 seconds");
  await button(page, "Search longer").click();
  await expect(headline(page)).toHaveText("Undecided after 120 seconds");
});

const GAME = { hand1: "45667789K2", hand2: "469JJQA2R" };
const played = (page: Page) => inLink(page, "played");

test("undo takes back one tap, and Take back one turn", async ({ page }) => {
  await open(page, "endgame", GAME);
  await button(replies(page), "Pass").click();
  await button(replies(page), "9 Single").click();
  // The king and the 2 both win, and the solver may advise either.
  await region(page, "These win too").getByRole("button", { name: "Single" }).click();
  const before = played(page);
  expect(before).toMatch(/\.9\.[K2]$/);
  await button(replies(page), "Pass").click();
  await undo(page);
  expect(played(page)).toBe(before);
  await button(replies(page), "big joker Single").click();
  expect(played(page)).toBe(`${before}.R`);
  await button(page, "Take back").click();
  expect(played(page)).toBe(before);
});

test("a double tap records one round", async ({ page }) => {
  await open(page, "endgame", GAME);
  await button(replies(page), "Pass").click();
  const pass = button(replies(page), "Pass");
  await pass.click({ trial: true });
  // The second tap comes as soon as there is a button to take it.
  await pass.evaluate(async (first: HTMLElement) => {
    first.click();
    const next = () => document.querySelector<HTMLElement>(".panel > .picker .choice");
    do await new Promise(requestAnimationFrame);
    while (!next());
    next()?.click();
  });
  expect(played(page).split(".")).toHaveLength(4);
});

test("in mid-game the cards left stand in for the editor", async ({ page }) => {
  await open(page, "endgame", { ...PUZZLE, played: "5.T" });
  expect(await faces(region(page, "Cards left").locator("dd"))).toEqual(["4569TKA2", "4588JKB"]);
  await expect(page.locator(".tray, .keypad, .segments")).toHaveCount(0);
  await button(page, "Start over").click();
  await expect.poll(() => faces(page.locator(".tray"))).toEqual([PUZZLE.hand1, PUZZLE.hand2]);
  await undo(page);
  expect(played(page)).toBe("5.T");
});

/** Has the search for every winning play, or for a diagnosis, stop at once or wait for ever. */
const hinderSecondSearch = (page: Page, how: "stop" | "wait") =>
  page.addInitScript((how) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      const isSecond = job.json?.includes('"all":true');
      if (isSecond && how === "wait") return;
      const json = isSecond && JSON.stringify({ ...JSON.parse(job.json), budget: 1 });
      post.call(this, json ? { ...job, json } : job);
    };
  }, how);

test("a second search that is cut short says so", async ({ page }) => {
  await hinderSecondSearch(page, "stop");
  await open(page, "endgame", GAME);
  await expect(button(region(page, "Unfinished: more may win"), "Search longer")).toBeVisible();
  await open(page, "endgame", { hand1: "489QA", hand2: "45TTTA" });
  await expect(page.getByText("no time to try every change")).toBeVisible();
});

test("the replies stay where they are when other wins arrive", async ({ page, context }) => {
  const waiting = await context.newPage();
  await hinderSecondSearch(waiting, "wait");
  const places = [];
  for (const [tab, title] of [
    [waiting, "Looking for other wins…"],
    [page, "These win too"],
  ] as const) {
    await open(tab, "endgame", { hand1: "3AA22", hand2: "45" });
    await expect(region(tab, title)).toBeVisible();
    places.push(await button(replies(tab), "Pass").boundingBox());
  }
  expect(places[0]).toEqual(places[1]);
});

test("hands that exceed the deck are not blamed on a row that has no part in it", async ({
  page,
}) => {
  await open(page, "endgame", { seats: "3", hand1: "K", hand2: "333", hand3: "33" });
  await expect(field(page, "Previous player")).toHaveAccessibleDescription(/one deck/);
});

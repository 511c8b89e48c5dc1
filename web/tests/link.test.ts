import { expect } from "@playwright/test";
import { button, faces, field, headline, open, tap, test, type } from "./page.ts";

// People keep links. These must open as they do now in every later version of the page.
test("pinned version 1 links", async ({ page }) => {
  await page.goto("#doudizhu?hand=333BR&after=44&rules=contest&allow=joker-pair&forbid=bomb&v=1");
  await expect(headline(page)).toHaveText("Out in 1 play");
  await expect(field(page, "Play to beat")).toHaveValue("44");

  await page.goto(
    "#endgame?seats=3&hand1=35&hand2=44&hand3=6A&landlord=2&after=3&after_seat=2&played=5.pass&v=1",
  );
  await expect(headline(page)).toHaveText("You can force a win");
  expect(await faces(page.locator(".seats dd"))).toEqual(["3", "44", "6A"]);

  await page.goto(
    "#mahjong?hand=22p11z&melds=777z+9999s+123p&seen=11z&dora=2p&indicators=6z&players=3&draws=5&detours=1&v=1",
  );
  await expect(page.locator(".score")).toHaveText(["128"]);
  await expect(page.locator(".chart li")).toHaveCount(5);
});

test("the address and the copied link hold the position", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "doudizhu");
  await type(page, { Hand: "♠10 小王&v=2" });
  await expect(page).toHaveURL(/#doudizhu\?hand=%E2.*%26v%3D2&v=1$/);
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.reload();
  await expect(field(page, "Hand")).toHaveValue("♠10 小王&v=2");
});

test("a damaged link is refused, and left in the address bar", async ({ page }) => {
  for (const hash of [
    "#doudizhu?hand=3344",
    "#doudizhu?hand=3344&v=",
    "#doudizhu?hand=3344&v=0",
    "#doudizhu?hand=3344&hand=55&v=1",
    "#doudizhu?hand=3344&constructor=1&v=1",
    "#mahjong?players=5&v=1",
    "#chess?v=1",
    "#%E0%A4%A",
  ]) {
    await page.goto("about:blank");
    await page.goto(hash);
    await expect(page.getByRole("alert")).toContainText("damaged or was cut short");
    await expect(page.locator("main")).toHaveCount(0);
    expect(new URL(page.url()).hash).toBe(hash);
  }
  await button(page, "Go on without it").click();
  await tap(page, "A");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link to the example's position opens as any other", async ({ page }) => {
  await open(page, "endgame", { hand1: "45569TKA2", hand2: "4588TJKB" });
  await page.reload();
  await tap(page, "3");
  await expect(field(page, "You")).toHaveValue("345569TKA2");
});

test("a newer link says so", async ({ page }) => {
  await page.goto("#poker?wild=7&v=99");
  await expect(page.getByRole("alert")).toContainText("newer version");
});

test("markup in a link stays text", async ({ page }) => {
  const markup = "<img src=x><b id=mark>";
  const links = [
    ["doudizhu", { hand: markup }],
    ["doudizhu", { allow: markup }],
    ["endgame", { hand1: "3", hand2: "4", played: markup }],
    ["mahjong", { seen: markup }],
  ] as const;
  for (const [name, state] of links) {
    await page.goto("about:blank");
    await open(page, name, state);
    await expect(page.getByRole("alert")).toContainText(markup);
    await expect(page.locator("main img, #mark")).toHaveCount(0);
  }
});

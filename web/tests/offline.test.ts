// The built page on a host of the test's own, which can go away or take a new version.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { filesIn } from "../scripts/files.js";
import { button, field, headline, link, type } from "./page.ts";

const DIST = fileURLToPath(new URL("../dist/", import.meta.url));
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const test = base.extend<{ host: { url: string; files: Map<string, Buffer> } }>({
  serviceWorkers: "allow",
  async host({ baseURL }, use) {
    const port = Number(new URL(String(baseURL)).port) + 3;
    const files = new Map(filesIn(DIST).map((file) => [file, readFileSync(DIST + file)]));
    const server = createServer(({ url = "" }, response) => {
      const file = url.replace("/site/", "") || "index.html";
      const headers = { "content-type": TYPES[extname(file)] ?? "", "cache-control": "no-store" };
      response.writeHead(files.has(file) ? 200 : 404, headers).end(files.get(file));
    });
    await once(server.listen(port, "127.0.0.1"), "listening");
    await use({ url: `http://127.0.0.1:${port}/site/`, files });
    server.close().closeAllConnections();
  },
});

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expect(page.getByText("The page works offline")).toBeVisible();
}

/** A new version with a mark in its page. */
function publish(files: Map<string, Buffer>) {
  const edit = (file: string, from: string, to: string) =>
    files.set(file, Buffer.from(String(files.get(file)).replace(from, to)));
  edit("index.html", "<html", "<html data-new");
  edit("service-worker.js", 'VERSION = "', 'VERSION = "new');
}

test("after one visit all of it works offline, and it can be installed", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const assets = [...host.files.keys()].filter((file) => file.startsWith("assets/"));
  host.files.clear();
  await context.setOffline(true);
  await link(page, "Endgame").click();
  await expect(headline(page)).toHaveText("You can force a win");
  await page.goto(`${host.url}index.html?from=chat#mahjong?hand=123456789m4677s&v=1`);
  await expect(page.locator(".chart li")).toHaveCount(12);
  const fetchAll = (all: string[]) => Promise.all(all.map(async (file) => (await fetch(file)).ok));
  expect(await page.evaluate(fetchAll, assets)).not.toContain(false);
});

test("a new version is offered, and every open tab moves to it with its position", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  await type(page, { Hand: "KK" });
  publish(host.files);
  const other = await context.newPage();
  await visit(other, host.url);
  await expect(other.locator("html[data-new]")).toHaveCount(0);
  await button(other, "Switch to the new version").click();
  for (const tab of [page, other]) {
    await expect(tab.locator("html[data-new]")).toHaveCount(1);
    await expect(field(tab, "Hand")).toHaveValue("KK");
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a version that came whole is taken at the next load, and half of one never", async ({
  page,
  host,
}) => {
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    });
  await visit(page, host.url);
  publish(host.files);
  const icon = host.files.get("icon.svg") as Buffer;
  host.files.delete("icon.svg");
  await update();
  await visit(page, `${host.url}?again`);
  await expect(page.locator("html[data-new]")).toHaveCount(0);

  host.files.set("icon.svg", icon);
  await update();
  await page.reload();
  await expect(page.locator("html[data-new] main")).toBeVisible();
});

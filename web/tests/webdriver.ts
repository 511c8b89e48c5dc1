// As much of WebDriver as a short pass needs. Playwright drives only its own builds of these browsers.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";

const BROWSERS = {
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], wants: {} },
  Firefox: {
    driver: ["geckodriver"],
    // Without names to look up, it cannot call home.
    wants: {
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } },
    },
  },
};

export async function startBrowser(name: keyof typeof BROWSERS, port: number) {
  const { driver, wants } = BROWSERS[name];
  const [command = "", ...options] = driver;
  // A group of its own, so that the display and the browser end with the driver.
  const child = spawn(command, [...options, `--port=${port}`], { detached: true, stdio: "ignore" });
  const kill = () => child.pid && process.kill(-child.pid);
  let root = `http://127.0.0.1:${port}`;

  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(root + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function element(selector: string) {
    const found = await send("/element", { using: "css selector", value: selector });
    return `/element/${Object.values(found)[0]}`;
  }

  try {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    const alwaysMatch = { ...wants, timeouts: { implicit: 60_000 } };
    root += `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    kill();
    throw error;
  }

  return {
    open: (url: string) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    click: async (selector: string) => send(`${await element(selector)}/click`, {}),
    /** The value of a script's expression. */
    read: (script: string) => send("/execute/sync", { script: `return ${script}`, args: [] }),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    quit: () => send("", undefined, "DELETE").finally(kill),
  };
}

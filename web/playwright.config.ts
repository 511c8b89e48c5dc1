import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The tests also take the three ports after this one. */
const PORT = Number(process.env.PORT ?? 4170);
/** The built page is served from a sub-path, as many hosts would. */
const BASE = "/some/sub-path/";

const installed = ["chromium", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "browsers", testMatch: "browsers.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "list",
  // Only a hang should reach these.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE}`,
    locale: "en-US",
    // It would hide requests from the tests that watch or break them.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM ?? installed, args: ["--disable-quic"] },
  },
  webServer: {
    // The last run's server may still hold Vite's lock for a moment after it has been killed.
    command: `npx vite preview --bypass-lock --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    url: `http://127.0.0.1:${PORT}${BASE}`,
  },
});

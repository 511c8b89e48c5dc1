import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { filesIn } from "./scripts/files.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** Has the browser refuse any outside request. The development server needs inline styles. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** Writes the service worker, with the list of all the other files and a hash of them. */
const serviceWorker: Plugin = {
  name: "service-worker",
  apply: "build",
  writeBundle({ dir = "" }) {
    const files = filesIn(dir);
    const hash = createHash("sha256");
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const addresses = files.map((file) => (file === "index.html" ? "./" : file));
    const head = `const VERSION = "${hash.digest("hex")}";\nconst FILES = ${JSON.stringify(addresses)};\n`;
    const body = readFileSync(new URL("src/offline/service-worker.js", import.meta.url));
    writeFileSync(join(dir, "service-worker.js"), head + body);
  },
};

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  plugins: [contentPolicy, serviceWorker],
  // The library and a sample log come from outside this folder.
  server: { fs: { allow: [".", "../crates/paixing-js", "../samples"] } },
  worker: { format: "es" },
});

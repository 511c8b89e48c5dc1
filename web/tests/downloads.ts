import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { settled } from "./page.ts";

export const MOST_FIRST_BYTES = 640_000;

/** Notes what a page fetches. The function gives its size, compressed as a host would, once it has answered. */
export function firstAnswerBytes(page: Page) {
  const files = new Set<string>();
  page.context().on("request", (request) => {
    files.add(/sub-path\/([^#]+)/.exec(request.url())?.[1] ?? "index.html");
  });
  return async () => {
    await page.locator(".headline").first().waitFor();
    await settled(page);
    const read = (file: string) => readFileSync(new URL(`../dist/${file}`, import.meta.url));
    return [...files].reduce((bytes, file) => bytes + gzipSync(read(file)).length, 0);
  };
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const MOST_BYTES = 1_500_000;

/** The size of the whole built page, with each file compressed as a host would. */
export function downloadBytes() {
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  return readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((name) => join(dist, name))
    .filter((path) => statSync(path).isFile())
    .reduce((bytes, path) => bytes + gzipSync(readFileSync(path)).length, 0);
}

import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Every file under a folder, as its address from there.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();

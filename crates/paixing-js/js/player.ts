// Loads the Dou Dizhu player's weights, which are too large to be part of the module.

import * as wasm from "../wasm/paixing_js.js";
import { PaixingError } from "./ask.js";
import { download, exchange } from "./engine.js";

/** As a literal in `new URL`, this would make a bundler copy the file into every application. */
export const WEIGHTS = "../wasm/player.bin";

/** {@link loadPlayer} without waiting, from the file's bytes. */
export function loadPlayerNow(file: Uint8Array) {
  const { refusal } = exchange({}, () => wasm.load_weights(file));
  if (refusal) throw new PaixingError(refusal, "en");
}

/**
 * Makes the questions that use the player, such as advise, ready in a browser. Call it after
 * init. By default it fetches the weights from beside the package; with a bundler, give it the
 * address of "paixing/player.bin". Node.js needs no such call. Any other weights file will do
 * too, and the last one that was loaded is used.
 */
export async function loadPlayer(source: string | URL = new URL(WEIGHTS, import.meta.url)) {
  loadPlayerNow(new Uint8Array(await download(source)));
}

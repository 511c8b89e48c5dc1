// In Node.js the package loads itself.

import { readFileSync } from "node:fs";
import { initNow, loadWeightsWith } from "./engine.js";
import { loadPlayer as fetchPlayer, loadPlayerNow, WEIGHTS } from "./player.js";

const file = new URL("../wasm/paixing_js_bg.wasm", import.meta.url);
const module = new WebAssembly.Module(readFileSync(file));
initNow(module);
loadWeightsWith(() => loadPlayerNow(readFileSync(new URL(WEIGHTS, import.meta.url))));

export * from "./index.js";

/** The module is loaded already. This lets the same code run here and in a browser. */
export const init = async () => module;

/**
 * Has the questions use the weights file at this path or address. Without one it does nothing,
 * since the package's own weights are read when a question first needs them.
 */
export async function loadPlayer(source?: string | URL) {
  if (source === undefined) return;
  if (/^https?:/.test(String(source))) await fetchPlayer(source);
  else loadPlayerNow(readFileSync(String(source).startsWith("file:") ? new URL(source) : source));
}

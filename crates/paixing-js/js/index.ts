export { ask, type Caller, canAsk, PaixingError, tryAsk } from "./ask.js";
export { init, initNow, memoryBytes, type Reply } from "./engine.js";
export * from "./generated/games.js";
export { loadPlayer, loadPlayerNow } from "./player.js";

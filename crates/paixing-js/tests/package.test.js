import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  ask,
  doudizhu,
  init,
  loadPlayer,
  loadPlayerNow,
  mahjong,
  PaixingError,
  tryAsk,
} from "paixing";
import { askComputer } from "paixing/editor";
import { init as initInBrowser } from "../dist/index.js";

const HARD = "344567788899QKKAAA2R / 36689TTTJJQQQK22B / 33445556779TJJKA2";

test("an answer is the command's JSON", async () => {
  assert.ok((await init()) instanceof WebAssembly.Module);
  assert.deepEqual(doudizhu.split(["3", "3", "3", "B", "R"], { allow: "joker-pair" }), {
    count: 1,
    plays: [{ kind: "triple-pair", cards: "333BR", body: "333" }],
  });
  assert.equal(doudizhu.classify("99", { hand: "3499K", after: "TT" }).legal, false);
  assert.deepEqual(doudizhu.endgame(["9QQ", "339TTJA2"]).winning_plays, ["QQ"]);
  assert.deepEqual(ask("mahjong.analyze", { hand: "123456789m3477s" }).accepts, {
    "2s": 4,
    "5s": 4,
  });
});

test("a score keeps all its bits", () => {
  assert.equal(mahjong.best().hands[0].score, 1308622848n);
  const dora = "1111m2222m3333m4444m5555m6666m7777m";
  assert.equal(mahjong.score("11223344556677m", { dora }).score, (6n ** 7n * 7n) << 56n);
});

test("a seed keeps all its bits", () => {
  const deal = (seed) => doudizhu.game("", { seed }).hands;
  assert.deepEqual(deal(7n), deal(7));
  assert.notDeepEqual(deal(2n ** 53n + 1n), deal(2n ** 53n));
  assert.throws(() => doudizhu.split('{"bigint":"3"}'), { message: /bigint/ });
});

test("a module that the host does not have is reported by its address", async (context) => {
  const host = createServer((_, response) => response.writeHead(404).end("Not found"));
  await once(host.listen(0, "127.0.0.1"), "listening");
  context.after(() => host.close().closeAllConnections());
  const address = `http://127.0.0.1:${host.address().port}/paixing.wasm`;
  await assert.rejects(initInBrowser(address), { message: `cannot fetch ${address}: 404` });
});

test("bad input throws its code, field and message", () => {
  const expected = { name: "PaixingError", code: "too-many-copies", field: "hand" };
  assert.throws(() => doudizhu.split("77777"), { ...expected, message: /five 7s/ });
  assert.throws(() => doudizhu.split("77777", { lang: "zh" }), { ...expected, message: /张/ });
  assert.throws(() => doudizhu.split("3", { rule: "contest" }), { code: "unknown-key" });
  assert.throws(() => mahjong.analyze("1m", { draws: Number.NaN }), { field: "draws" });
  assert.throws(() => ask("chess.mate", {}), PaixingError);
  assert.equal(tryAsk("doudizhu.split", {}).refusal.code, "missing-key");
});

test("a search stops at its time limit, its budget, or the caller's word", () => {
  const endless = { landlord: 1, time_limit: Number.POSITIVE_INFINITY };
  for (const stop of [{ time_limit: 0.01 }, { budget: 100n }, { progress: () => false }]) {
    assert.equal(doudizhu.endgame(HARD, { ...endless, ...stop }).wins, null);
  }
  function progress() {
    throw new RangeError("enough");
  }
  assert.throws(() => doudizhu.endgame(HARD, { ...endless, progress }), RangeError);
  assert.equal(doudizhu.split("33").count, 1);
});

test("the player loads its own weights, and gives the native build's figures", () => {
  assert.throws(() => loadPlayerNow(new Uint8Array(99)), { code: "foreign-weights" });
  assert.match(askComputer({ seed: 7 }).answer, /^[0-3]$/);
  const seen = { played: ["4", "6", "K", "A"], kitty: "59A" };
  const { advice, plays } = doudizhu.advise("3456777899JAA22R", seen);
  assert.deepEqual([advice, plays[0].win], ["2", 0.8305]);
  assert.equal(doudizhu.bid("3456789TJQAA222BR").bid, 3);
});

test("another weights file takes the place of the package's own", async (context) => {
  const own = new URL(import.meta.resolve("paixing/player.bin"));
  const folder = mkdtempSync(join(tmpdir(), "paixing-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const chance = () => doudizhu.advise("3456777899JAA22R", { played: "4/6/K/A" }).plays[0].win;
  const [usual, file, path] = [chance(), readFileSync(own), join(folder, "weights.bin")];

  // Clearing the calibration changes the chances, and the Adler-32 checksum must follow it.
  file.fill(0, 32, 64);
  writeFileSync(path, file);
  await assert.rejects(loadPlayer(path), { code: "damaged-weights" });
  let [low, high] = [1, 0];
  for (const byte of file.subarray(16)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  file.writeUInt32LE(high * 65536 + low, 12);
  writeFileSync(path, file);
  await loadPlayer(path);
  assert.notEqual(chance(), usual);
  await loadPlayer(own);
  assert.equal(chance(), usual);
});

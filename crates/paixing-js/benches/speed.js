// Prints the CPU time of one call of each question in Node.js, with its request and reply, as a
// Markdown table. Build the package first.

import { readFileSync } from "node:fs";
import { doudizhu, mahjong, riichi } from "paixing";

/** The least CPU time that a row is measured for, and before that warmed up for, in microseconds. */
const LEAST_TIME = 500_000;

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/** The rows of a file in `vectors/` without its header, with "" where it has "-". */
const vectors = (name) =>
  read(`vectors/${name}.tsv`)
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t").map((cell) => (cell === "-" ? "" : cell)));

/** The seed and the turns of a game in which every seat follows the advice. */
function playOut(seed) {
  const game = { seed, landlord: 1, played: [] };
  for (;;) {
    const { hands, kitty, turn } = doudizhu.game("", game);
    if (!turn) return game;
    game.played.push(doudizhu.advise(hands[turn - 1], { played: game.played, kitty }).advice);
  }
}

const deals = Array.from({ length: 100 }, (_, seed) => doudizhu.game("", { seed, landlord: 1 }));
const landlords = deals.map(({ hands }) => hands[0]);
const leads = landlords.map((hand) => doudizhu.split(hand).plays[0].cards);
const puzzles = vectors("doudizhu-puzzles").map(([hands]) => hands.split(" "));
const games = [1, 2, 3, 4, 5].map(playOut);
const fourteens = vectors("mahjong-discards")
  .map(([hand]) => hand)
  .filter((hand) => hand.replace(/\D/g, "").length === 14)
  .slice(0, 50);
const targets = fourteens.map((hand) => mahjong.best(hand).hands[0].tiles);
const wins = vectors("riichi-wins").slice(0, 200);
const logs = [read("samples/game.mjlog")];

function scoreWin([hand, win, melds, seat, round, indicators, ura, norths, players, flags]) {
  const table = { seat, round, indicators, ura, norths: Number(norths), players: Number(players) };
  return riichi.score(hand, { win, melds, flags, ...table });
}

/** The question, what its inputs are, the inputs, and the call on one of them. */
const ROWS = [
  ["doudizhu.split", "20 cards", landlords, (hand) => doudizhu.split(hand)],
  ["doudizhu.plays", "the leads of 20 cards", landlords, (hand) => doudizhu.plays(hand)],
  ["doudizhu.classify", "one play", leads, (play) => doudizhu.classify(play)],
  ["doudizhu.endgame", "published puzzles", puzzles, (hands) => doudizhu.endgame(hands)],
  [
    "doudizhu.advise",
    "the first lead",
    deals,
    ({ hands, kitty }) => doudizhu.advise(hands[0], { kitty }),
  ],
  ["doudizhu.bid", "17 cards", deals, ({ hands }) => doudizhu.bid(hands[1])],
  ["doudizhu.game", "a whole game", games, (game) => doudizhu.game("", game)],
  [
    "doudizhu.review",
    "a whole game, estimates only",
    games,
    (game) => doudizhu.review("", { ...game, budget: 1 }),
  ],
  ["mahjong.best", "14 tiles", fourteens, (hand) => mahjong.best(hand)],
  ["mahjong.score", "a complete hand", targets, (hand) => mahjong.score(hand)],
  ["mahjong.analyze", "the discard table of 14 tiles", fourteens, (hand) => mahjong.analyze(hand)],
  [
    "mahjong.analyze",
    "the same with 12 draws, no detours",
    fourteens,
    (hand) => mahjong.analyze(hand, { draws: 12, detours: 0 }),
  ],
  ["riichi.score", "real wins", wins, scoreWin],
  ["riichi.advise", "14 tiles on the first turn", fourteens, (hand) => riichi.advise(hand)],
  ["riichi.replay", "the sample log", logs, (log) => riichi.replay(log)],
  ["riichi.review", "the sample log, one seat", logs, (log) => riichi.review(log, { seat: 0 })],
];

for (const [game, functions] of Object.entries({ doudizhu, mahjong, riichi })) {
  for (const name of Object.keys(functions)) {
    const isTimed = ROWS.some(([question]) => question === `${game}.${name}`);
    if (!isTimed) throw new Error(`${game}.${name} has no row in this benchmark`);
  }
}

/** The mean microseconds of a call, over whole passes through the inputs. */
function time(inputs, call) {
  const start = process.cpuUsage();
  for (let calls = inputs.length; ; calls += inputs.length) {
    for (const input of inputs) call(input);
    const { user, system } = process.cpuUsage(start);
    if (user + system >= LEAST_TIME) return (user + system) / calls;
  }
}

const figure = (n) => Number(n.toPrecision(3));
const show = (micros) => (micros < 1000 ? `${figure(micros)} µs` : `${figure(micros / 1000)} ms`);

console.log("| Work | paixing |\n|---|--:|");
for (const [question, work, inputs, call] of ROWS) {
  // The engine optimises the module's functions only once they have run for a while.
  time(inputs, call);
  console.log(`| Node.js: \`${question}\`, ${work} | ${show(time(inputs, call))} |`);
}

import { count, type Names } from "../../words/en.ts";
import { WORDS, withWords } from "../../words/index.ts";
import * as riichi from "../words.ts";

const en = {
  ...riichi.en,
  openTitle: "Open a log",
  invitation:
    "Drop a log here, or choose one. It may be mjlog, tenhou.net/6 or mjai, gzipped or not.",
  privacy: "The log stays in this browser. It is never sent anywhere, and is in no link.",
  chooseFile: "Choose a file",
  sample: "Try a sample",
  paste: "Or paste a log, or tenhou.net/6 links",
  openPasted: "Open",
  fileFaults: {
    tooLarge: "This file is larger than 8 MiB, packed or unpacked, so it is not one game.",
    unreadable: "This file could not be read.",
    empty: "This file is empty.",
    several: "Give one file at a time.",
  },
  anotherLog: "Another log",
  anotherPlayer: "Another player",
  whose: "Review which player?",
  playerName: (wind: string) => `First seated ${wind}`,
  reviewing: "Going through every decision…",
  noDecisions: "This player made no decision in the log.",
  cutOff: "The log ends before the game does. Its whole rounds are reviewed.",
  differs: (rounds: string) =>
    `The log differs from the rules in ${rounds}. A round is reviewed up to its first foul.`,
  table: "The table",
  roundName: (wind: string, number: string, honba?: string) =>
    `${wind} ${number}${honba ? `-${honba}` : ""}`,
  wall: (tiles: number) => `${tiles} left`,
  sticks: (sticks: number) => count(sticks, "stick"),
  yourHand: "The hand",
  drawn: "just drawn",
  steps: { earlierSlip: "Prev. slip", back: "Back", forward: "Next", laterSlip: "Next slip" },
  decision: (at: number, all: number) => `Decision ${at} of ${all}`,
  when: (round: string, turn: number) => `${round}, turn ${turn}`,
  played: "Played",
  dealtIn: "It dealt in.",
  summary: "The game",
  tally: (agreed: number, all: number, loss: string) =>
    `${agreed} of ${count(all, "decision")} were as good as the advice, and the others lost ${loss} points.`,
  worst: "Costliest decisions",
  rounds: "Rounds",
  lost: (loss: string) => `lost ${loss}`,
  results: {
    won: "Won",
    "dealt-in": "Dealt in",
    "other-won": "Another won",
    drawn: "Drawn",
    unfinished: "Unfinished",
  } as Names,
  refusals: {
    ...WORDS.en.refusals,
    "hidden-hand": "the log hides this player's hand; choose the player whose log it is",
    "bad-seat": "the log has no such player",
    "only-an-address":
      "this is only the address of a game, and the page fetches nothing; download the log, or copy its tenhou.net/6 links",
  } as Names,
};

export const useWords = withWords(en, {
  ...riichi.zh,
  openTitle: "打开牌谱",
  invitation: "把牌谱拖到这里，或选择文件。支持 mjlog、tenhou.net/6 和 mjai，可以是 gzip 压缩的。",
  privacy: "牌谱只留在这个浏览器里，不会上传，也不会写进链接。",
  chooseFile: "选择文件",
  sample: "试试示例",
  paste: "也可以粘贴牌谱或 tenhou.net/6 链接",
  openPasted: "打开",
  fileFaults: {
    tooLarge: "文件在解压前或解压后超过 8 MiB，不会是一场对局。",
    unreadable: "无法读取这个文件。",
    empty: "这个文件是空的。",
    several: "每次只能打开一个文件。",
  },
  anotherLog: "换一份牌谱",
  anotherPlayer: "换一家",
  whose: "检讨哪一家？",
  playerName: (wind) => `${wind}起`,
  reviewing: "正在逐一分析每个选择…",
  noDecisions: "这一家在牌谱中没有做过选择。",
  cutOff: "牌谱在对局结束前中断，只检讨完整的局。",
  differs: (rounds) => `牌谱在${rounds}与规则不符。每局只检讨到第一处违规。`,
  table: "牌桌",
  roundName: (wind, number, honba) => `${wind}${number}局${honba ? `${honba}本场` : ""}`,
  wall: (tiles) => `余 ${tiles} 张`,
  sticks: (sticks) => `供托 ${sticks}`,
  yourHand: "手牌",
  drawn: "刚摸到",
  steps: { earlierSlip: "上个失误", back: "上一步", forward: "下一步", laterSlip: "下个失误" },
  decision: (at, all) => `第 ${at} 个选择，共 ${all} 个`,
  when: (round, turn) => `${round} 第 ${turn} 巡`,
  played: "实战",
  dealtIn: "这张牌放铳了。",
  summary: "全场",
  tally: (agreed, all, loss) => `${all} 个选择中有 ${agreed} 个不逊于建议，其余共损失 ${loss} 点。`,
  worst: "损失最大的选择",
  rounds: "各局",
  lost: (loss) => `损失 ${loss}`,
  results: {
    won: "和牌",
    "dealt-in": "放铳",
    "other-won": "他家和牌",
    drawn: "流局",
    unfinished: "未完",
  },
  refusals: {
    ...WORDS.zh.refusals,
    "hidden-hand": "牌谱里看不到这一家的手牌；请选记录牌谱的那一家",
    "bad-seat": "牌谱里没有这一家",
    "only-an-address":
      "这只是对局的网址，而本页不会联网；请先下载牌谱，或复制它的 tenhou.net/6 链接",
  },
});

export type Words = ReturnType<typeof useWords>;

/** The name of a round that the library writes as `S3-2`. */
export function roundName(round: string, words: Words) {
  const [number = "", honba] = round.slice(1).split("-");
  return words.roundName(words.winds[round.charAt(0)] ?? "", number, honba);
}

/** What a player is called. A log need not give names, and may give empty ones. */
export const playerName = (names: string[], seat: number, words: Words) =>
  names[seat] || words.playerName(Object.values(words.winds)[seat] ?? "");

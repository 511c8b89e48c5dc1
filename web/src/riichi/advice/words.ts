import { count, type Names } from "../../words/en.ts";
import { WORDS, withWords } from "../../words/index.ts";
import * as riichi from "../words.ts";

const en = {
  ...riichi.en,
  rivers: {
    call: "Tile on offer",
    river: "Your discards",
    right: "Right",
    across: "Across",
    left: "Left",
  },
  from: "Discarded by",
  turn: "Turn",
  byRivers: "Auto",
  badTurn: "give the number of your next discard, such as 7",
  riversNote:
    "An opponent's row has its discards in order, and its melds. Leave out a discard that is now in a meld.",
  title: "Advice",
  needTiles: "Tap or type a hand. Add what the others have shown to see each tile's danger.",
  tile: (move: string, tile: string) => `${move}: ${tile}`,
  when: (turn: number, draws: number) => `Turn ${turn}, with up to ${count(draws, "more draw")}.`,
  details: "The chosen move",
  standing: "The hand",
  opponents: "Opponents",
  opponentColumns: { side: "Seat", ready: "Ready", cost: "Cost", danger: "Deal-in" },
  refusals: {
    ...WORDS.en.refusals,
    "bad-hand-size":
      "a hand has 14 tiles to discard from, or 13 when a tile is on offer, counting three for each meld",
    "unwanted-meld": "your own melds go in the row Melds, not among your discards",
    "riichi-with-open-meld": "a player in riichi can have no open meld",
  } as Names,
};

export const useWords = withWords(en, {
  ...riichi.zh,
  rivers: { call: "可鸣的牌", river: "自家舍牌", right: "下家", across: "对家", left: "上家" },
  from: "打出者",
  turn: "巡目",
  byRivers: "自动",
  badTurn: "请填下一次切牌是第几巡，如 7",
  riversNote: "对手的一栏按顺序写舍牌，副露也写在这里。已被鸣走的舍牌不要再写。",
  title: "建议",
  needTiles: "点牌或输入手牌。再加上各家的舍牌和副露，即可看到每张牌的危险度。",
  tile: (move, tile) => `${move}：${tile}`,
  when: (turn, draws) => `第 ${turn} 巡，最多还能摸 ${draws} 张。`,
  details: "所选打法",
  standing: "手牌现状",
  opponents: "对手",
  opponentColumns: { side: "座位", ready: "听牌率", cost: "放铳失点", danger: "铳率" },
  refusals: {
    ...WORDS.zh.refusals,
    "bad-hand-size": "切牌前应有 14 张，有可鸣的牌时应有 13 张，每组副露按三张算",
    "unwanted-meld": "自己的副露请写在“副露”一栏，不要写在舍牌里",
    "riichi-with-open-meld": "立直的一家不能有吃、碰或明杠",
  },
});

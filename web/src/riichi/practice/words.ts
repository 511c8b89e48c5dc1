import { withWords } from "../../words/index.ts";
import * as riichi from "../words.ts";

const en = {
  ...riichi.en,
  table: "Practice",
  invitation: "Play a random hand until it is ready, and have each discard rated.",
  start: "Deal a hand",
  newHand: "New hand",
  badHand: "This hand is not a possible one. Undo, or deal a new one.",
  turn: (turn: number) => `Turn ${turn}`,
  isReady: "Ready!",
  isOver: "The hand is over",
  indicator: "Indicator",
  firstCue: "Tap the tile to discard.",
  yourHand: "Your hand",
  drawn: "just drawn",
  yourDiscards: "Your discards",
  lastDiscard: "Your last discard",
  tally: (best: number, all: number, loss: string) => `${best} of ${all} best · ${loss} lost`,
  setting:
    "You are the dealer in the east round, with no red fives. Each discard is rated as at a real table where nobody threatens, so later calls and ron count.",
  finalHand: "Your hand now",
};

export const useWords = withWords(en, {
  ...riichi.zh,
  table: "练习",
  invitation: "随机发一手牌，打到听牌为止，每次切牌都有评分。",
  start: "开始发牌",
  newHand: "换一手",
  badHand: "这手牌不可能出现。请撤销，或重新发牌。",
  turn: (turn) => `第 ${turn} 巡`,
  isReady: "听牌了！",
  isOver: "本局结束",
  indicator: "指示牌",
  firstCue: "点要切的牌。",
  yourHand: "你的手牌",
  drawn: "刚摸到",
  yourDiscards: "你的舍牌",
  lastDiscard: "上一次切牌",
  tally: (best, all, loss) => `最佳 ${best}/${all} · 损失 ${loss}`,
  setting: "东场庄家，没有赤五。评分按无人进攻的实战计算，所以之后的鸣牌和荣和也算在内。",
  finalHand: "现在的手牌",
});

// The words of both pages about a whole game.

import { count } from "../words/en.ts";
import { withWords } from "../words/index.ts";

export const en = {
  table: "The table",
  seatNames: ["You", "Next player", "Previous player"],
  landlord: "Landlord",
  farmer: "Farmer",
  holds: (cards: number) => count(cards, "card"),
  kitty: "Kitty",
  unseen: "Unseen cards",
  joker: "★",
  yourHand: "Your hand",
  pass: "Pass",
  won: "You win",
  lost: "You lose",
  bidName: (bid: number) => (bid ? `Bid ${bid}` : "No bid"),
  asLandlord: (chance: string) => `As the landlord you would win ${chance} of games.`,
  best: "Best:",
  certain: "certain win",
  ratedNote: "Each with your side's chance of winning, as a network estimates it.",
  turns: "Turns so far",
};

export const zh: typeof en = {
  table: "牌桌",
  seatNames: ["你", "下家", "上家"],
  landlord: "地主",
  farmer: "农民",
  holds: (cards) => `剩 ${cards} 张`,
  kitty: "底牌",
  unseen: "记牌器",
  joker: "王",
  yourHand: "你的手牌",
  pass: "不出",
  won: "你赢了",
  lost: "你输了",
  bidName: (bid) => (bid ? `叫 ${bid} 分` : "不叫"),
  asLandlord: (chance) => `当地主的胜率 ${chance}。`,
  best: "推荐：",
  certain: "必胜",
  ratedNote: "每种出法都标有己方胜率，由神经网络估计。",
  turns: "出牌记录",
};

export const useWords = withWords(en, zh);

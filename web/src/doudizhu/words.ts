import { count } from "../words/en.ts";
import { withWords } from "../words/index.ts";

const en = {
  needCards: "Tap or type some cards, or deal a hand.",
  split: "Fewest plays",
  splitCount: (plays: number) => `Out in ${count(plays, "play")}`,
  leads: "Best leads",
  replies: "Best replies",
  hintsNote: "Each with the fewest plays left after it.",
  left: (plays: number): string => (plays ? `${plays} left` : "goes out"),
  noReply: "Nothing in the hand beats it: pass.",
  bestReply: "Best reply:",
  mustPass: "Nothing beats it: pass",
};

export const useWords = withWords(en, {
  needCards: "点牌、输入或随机发一手牌。",
  split: "最少手数",
  splitCount: (plays) => `${plays} 手出完`,
  leads: "领出提示",
  replies: "跟牌提示",
  hintsNote: "每种出法都标有打出后最少还剩几手。",
  left: (plays) => (plays ? `剩 ${plays} 手` : "出完"),
  noReply: "要不起，只能不出。",
  bestReply: "最佳跟牌：",
  mustPass: "要不起，不出",
});

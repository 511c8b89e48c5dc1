import { defineEntry } from "../page.ts";

export const BLANK_RULES = { rules: "standard", allow: "", forbid: "" };
export type RuleState = typeof BLANK_RULES;

const blank = { hand: "", after: "", ...BLANK_RULES };
export type State = typeof blank;

export const entry = defineEntry({
  name: "doudizhu",
  title: { en: "Split a hand", zh: "拆牌" },
  blank,
  example: { hand: "334556777899TJQKKKBR", after: "" },
  version: () => 1,
  load: () => import("./page.tsx"),
});

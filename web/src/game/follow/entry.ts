import { BLANK_RULES } from "../../doudizhu/entry.ts";
import { defineEntry } from "../../page.ts";

const blank = {
  hand: "",
  kitty: "",
  bid1: "",
  bid2: "",
  role: "",
  played: "",
  next: "",
  ...BLANK_RULES,
};
export type State = typeof blank;

/** The roles in the order of play. The game is under way once the user has picked one. */
export const ROLES = ["landlord", "after", "before"] as const;

export const BIDS = ["", "0", "1", "2"];

export const entry = defineEntry({
  name: "follow",
  title: { en: "Follow a game", zh: "实战记牌" },
  blank,
  options: { role: ["", ...ROLES], bid1: BIDS, bid2: BIDS },
  version: () => 3,
  load: () => import("./page.tsx"),
});

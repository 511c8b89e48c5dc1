import { BLANK_RULES } from "../../doudizhu/entry.ts";
import { defineEntry } from "../../page.ts";

const blank = {
  seed: "",
  first: "1",
  bids: "",
  played: "",
  strength: "normal",
  total: "0",
  ...BLANK_RULES,
};
export type State = typeof blank;

export const OPTIONS = { first: ["1", "2", "3"], strength: ["easy", "normal", "hard"] } as const;

export const entry = defineEntry({
  name: "play",
  title: { en: "Play", zh: "人机对战" },
  blank,
  options: OPTIONS,
  unshared: ["total"],
  version: () => 3,
  load: () => import("./page.tsx"),
});

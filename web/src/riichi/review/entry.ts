import { defineEntry } from "../../page.ts";

const blank = { log: "", pasted: "", seat: "", at: "0" };
export type State = typeof blank;

export const entry = defineEntry({
  name: "review",
  title: { en: "Review", zh: "牌谱检讨" },
  blank,
  options: { seat: ["", "0", "1", "2", "3"] },
  unshared: Object.keys(blank),
  version: () => 3,
  load: () => import("./page.tsx"),
});

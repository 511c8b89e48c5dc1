import { defineEntry } from "../../page.ts";

const blank = { hand: "", indicators: "", wall: "", rated: "" };
export type State = typeof blank;

export const entry = defineEntry({
  name: "practice",
  title: { en: "Practice", zh: "练习" },
  blank,
  version: () => 3,
  load: () => import("./page.tsx"),
});

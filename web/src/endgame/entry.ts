import { BLANK_RULES } from "../doudizhu/entry.ts";
import { defineEntry } from "../page.ts";

const blank = {
  seats: "2",
  hand1: "",
  hand2: "",
  hand3: "",
  landlord: "1",
  after: "",
  after_seat: "3",
  played: "",
  ...BLANK_RULES,
};
export type State = typeof blank;

export const OPTIONS = { seats: ["2", "3"], landlord: ["1", "2", "3"], after_seat: ["2", "3"] };

export const entry = defineEntry({
  name: "endgame",
  title: { en: "Endgame", zh: "残局" },
  blank,
  options: OPTIONS,
  example: { hand1: "45569TKA2", hand2: "4588TJKB", hand3: "", after: "" },
  version: () => 1,
  load: () => import("./page.tsx"),
});

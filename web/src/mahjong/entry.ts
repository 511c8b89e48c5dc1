import { defineEntry } from "../page.ts";

const TILES = { hand: "", melds: "", seen: "", dora: "", indicators: "" };

const blank = { ...TILES, players: "4", draws: "12", detours: "0" };
export type State = typeof blank;

export const OPTIONS = { players: ["4", "3"], detours: ["auto", "0", "1", "2"] };

export const entry = defineEntry({
  name: "mahjong",
  title: { en: "Mahjong", zh: "麻将" },
  blank,
  options: OPTIONS,
  example: { ...TILES, hand: "34567m23468p4556s", seen: "19m8p14z", indicators: "4s" },
  settings: { detours: "auto" },
  version: ({ detours }) => (detours === "auto" ? 2 : 1),
  load: () => import("./page.tsx"),
});

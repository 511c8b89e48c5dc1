import { defineEntry } from "../../page.ts";
import { BLANK_TABLE, TABLE_OPTIONS } from "../table-state.ts";

export const NO_RIVERS = { call: "", river: "", right: "", across: "", left: "" };
export const NO_TILES = { hand: "", melds: "", indicators: "", ...NO_RIVERS };

const blank = { ...NO_TILES, from: "left", turn: "", ...BLANK_TABLE };
export type State = typeof blank;

export const SIDES = ["left", "across", "right"];

export const entry = defineEntry({
  name: "advice",
  title: { en: "Advice", zh: "何切" },
  blank,
  options: { from: SIDES, ...TABLE_OPTIONS },
  example: {
    ...NO_TILES,
    hand: "34067m23468p4556s",
    indicators: "4s",
    river: "1z 9m 7z 1p 9s",
    right: "4z 1m 9p 2s riichi:8p",
  },
  version: () => 3,
  load: () => import("./page.tsx"),
});

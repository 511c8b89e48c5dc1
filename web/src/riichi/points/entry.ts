import { defineEntry } from "../../page.ts";
import { BLANK_TABLE, TABLE_OPTIONS } from "../table-state.ts";

const TILES = { hand: "", melds: "", indicators: "", ura: "" };

const blank = {
  ...TILES,
  win: "",
  by: "ron",
  riichi: "",
  flags: "",
  honba: "",
  sticks: "",
  ...BLANK_TABLE,
};
export type State = typeof blank;

export const OPTIONS = { by: ["ron", "tsumo"], riichi: ["", "riichi", "double-riichi"] };

export const entry = defineEntry({
  name: "points",
  title: { en: "Points", zh: "算点" },
  blank,
  options: { ...OPTIONS, ...TABLE_OPTIONS },
  example: { ...TILES, hand: "678m112233p23405s", indicators: "6m" },
  settings: { win: "4s", seat: "S" },
  version: () => 3,
  load: () => import("./page.tsx"),
});

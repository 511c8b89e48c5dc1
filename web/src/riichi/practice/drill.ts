// A practice hand as its state holds it: the 13 tiles, the draws to come, and each discard's rating.

import type { riichi } from "paixing";
import { dealTiles } from "paixing/editor";
import { appended, itemsOf, listOf } from "../../list.ts";
import { WHOLE } from "../../mahjong/size.ts";
import type { State } from "./entry.ts";

/** The dealer's draws in a round with no calls. */
const DRAWS = 18;

export function newDrill(): State {
  const [hand = "", indicators = "", ...wall] = dealTiles([WHOLE, ...Array(DRAWS + 1).fill(1)], 4);
  return { hand, indicators, wall: listOf(wall), rated: "" };
}

export const ratingsOf = ({ rated }: State) =>
  itemsOf(rated).map((item) => {
    const [tile = "", best = "", loss] = item.split("-");
    return { tile, best, loss: Number(loss) };
  });

/** Asks what to discard from the 13 tiles and `drawn`, after the discards in `river`. */
export const requestOf = ({ hand, indicators }: State, drawn: string, river: string[]) => ({
  hand,
  drawn,
  indicators,
  river: river.join(" "),
  no_opponents: true,
  forbid: "red-fives",
});

/** The change that discards `tile`, which leaves `hand`. A ready hand draws no more. */
export function discarded(state: State, advice: riichi.RiichiAdvice, tile: string, hand: string) {
  const [best, row] = [advice.discards[0], advice.discards.find((row) => row.tile === tile)];
  if (!best || !row) return {};
  const loss = Math.max(0, Math.round(best.value - row.value));
  return {
    hand,
    wall: row.shanten === 0 ? "" : listOf(itemsOf(state.wall).slice(1)),
    rated: appended(state.rated, `${tile}-${best.tile}-${loss}`),
  };
}

// An endgame page's state as the library's question.

import { readCards } from "paixing/editor";
import { itemsOf } from "../list.ts";
import type { State } from "./entry.ts";

/** The memory that one search may take, which a phone can spare. */
const MEGABYTES = 128;

const HANDS = ["hand1", "hand2", "hand3"] as const;

/** A row of the editor. */
export type Name = (typeof HANDS)[number] | "after";

export const handsOf = (state: State) => HANDS.slice(0, Number(state.seats));

export function readForm(state: State, target: Name) {
  const texts = [...handsOf(state), "after" as const].map((name) => [name, state[name]]);
  return readCards<Name>(Object.fromEntries(texts), target);
}

/** The seat of the page's user. */
export const YOU = 1;

export type Game = ReturnType<typeof gameOf>;

export function gameOf(state: State, hasPlayToBeat: boolean) {
  const { after, rules, allow, forbid } = state;
  const hasThree = state.seats === "3";
  return {
    hands: handsOf(state).map((name) => state[name]),
    landlord: hasThree ? Number(state.landlord) : null,
    after,
    after_seat: hasThree && hasPlayToBeat ? Number(state.after_seat) : null,
    played: itemsOf(state.played),
    memory: MEGABYTES,
    rules,
    allow,
    forbid,
  };
}

export const withTurn = (game: Game, turn: string): Game => ({
  ...game,
  played: [...game.played, turn],
});

// An endgame page's state as the library's question.

import type { States } from "../pages.ts";

/** The memory that one search may take, which a phone can spare. */
const MEGABYTES = 128;

/** What stands between turns in a link. No turn can contain it. */
const BETWEEN_TURNS = ".";

export const HANDS = ["hand1", "hand2", "hand3"] as const;

/** The seat of the page's user. */
export const YOU = 1;

export type Game = ReturnType<typeof gameOf>;

export function gameOf(state: States["endgame"], hasPlayToBeat: boolean) {
  const { after, rules, allow, forbid } = state;
  const hasThree = state.seats === "3";
  return {
    hands: HANDS.slice(0, Number(state.seats)).map((name) => state[name]),
    landlord: hasThree ? Number(state.landlord) : null,
    after,
    after_seat: hasThree && hasPlayToBeat ? Number(state.after_seat) : null,
    played: state.played ? state.played.split(BETWEEN_TURNS) : [],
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

export const writeTurns = (turns: string[]) => turns.join(BETWEEN_TURNS);

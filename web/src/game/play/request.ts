import { itemsOf } from "../../list.ts";
import type { State } from "./entry.ts";

export const YOU = 1;

/** The request that `game` and `review` take. */
export const requestOf = ({ seed, first, bids, played, rules, allow, forbid }: State) => ({
  seed: Number(seed),
  first_bidder: Number(first),
  bids: itemsOf(bids).map(Number),
  played: itemsOf(played),
  rules,
  allow,
  forbid,
});

export type Request = ReturnType<typeof requestOf>;

/** The change that deals a new game. */
export function newDeal() {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return { seed: String(seed), first: String((seed % 3) + 1), bids: "", played: "" };
}

import { itemsOf } from "../../list.ts";
import type { State } from "./entry.ts";

/** The request that the referee of a followed game takes. */
export const requestOf = ({ hand, kitty, role, played, rules, allow, forbid }: State) => ({
  hand,
  kitty,
  role,
  played: itemsOf(played),
  rules,
  allow,
  forbid,
});

export const NEW_GAME = { hand: "", kitty: "", bid1: "", bid2: "", role: "", played: "", next: "" };

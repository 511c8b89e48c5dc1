// The cards that the user has picked, by hand or by asking for hints.

import type { doudizhu } from "paixing";
import { useState } from "preact/hooks";
import { copiesOf } from "../../doudizhu/cards.tsx";
import { useAnswer } from "../../engine/use-answer.ts";
import { THINK } from "../advice.tsx";
import { type Request, YOU } from "./request.ts";

interface Picking {
  /** Names the user's next turn. It stays the same while the computers play, so picks are kept. */
  turn: string;
  /** Where the picked cards are in the hand. Without this, the hint's cards are picked. */
  places?: number[];
  /** The place among the rated turns of the one that is hinted at. */
  hint?: number;
}

/** The first places in `hand` that have these cards. */
function placesOf(cards: string, hand: string) {
  const ranks = [...hand];
  return ranks.flatMap((rank, at) =>
    copiesOf(rank, hand.slice(0, at)) < copiesOf(rank, cards) ? [at] : [],
  );
}

export function usePicking(request: Request, game: doudizhu.Game | undefined, isYours: boolean) {
  const { seed, first_bidder: _, bids, played, ...rules } = request;
  const hand = game?.hands[YOU - 1] ?? "";
  const ownTurns = game?.played.filter(({ seat }) => seat === YOU).length;
  const turn = [seed, game?.phase, hand, ownTurns].join();
  const [kept, setKept] = useState<Picking>({ turn });
  const picking = kept.turn === turn ? kept : { turn };
  const asks = (phase: string) => isYours && picking.hint !== undefined && game?.phase === phase;

  const bid = useAnswer("doudizhu.bid", asks("bidding") ? { hand, bids, ...rules } : null);
  const advice = useAnswer(
    "doudizhu.advise",
    asks("playing") ? { hand, played, kitty: game?.kitty, think: THINK, ...rules } : null,
  );
  const plays = advice.answer?.plays ?? [];
  const hinted = picking.places ? undefined : plays[picking.hint ?? 0];
  const places = picking.places ?? placesOf(hinted?.cards ?? "", hand);
  const showHint = (hint: number) => setKept({ turn, hint });

  return {
    bid,
    advice,
    hinted,
    places,
    cards: places.map((at) => hand[at]).join(""),
    pick: (places: number[]) => setKept({ ...picking, places }),
    pickRated: (rated: doudizhu.RatedTurn) => showHint(plays.indexOf(rated)),
    nextHint: () => showHint(hinted ? (plays.indexOf(hinted) + 1) % plays.length : 0),
  };
}

export type Picked = ReturnType<typeof usePicking>;

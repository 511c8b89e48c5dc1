import type { doudizhu } from "paixing";
import type { ComponentChildren } from "preact";
import { copiesOf, Fan } from "../doudizhu/cards.tsx";
import { useWords } from "./words.ts";
import "./table.css";

/** What every seat can see of a game. */
type Scene = Pick<doudizhu.Game, "turn" | "landlord" | "holds" | "played" | "after">;

/** How far round the table a seat is from the user's. */
export const placeOf = (seat: number, you: number) => (seat - you + 3) % 3;

/** The cards of a turn, as `played` takes it, without the mark before any kickers. */
export const cardsOf = (turn: string) => turn.replace(/[+ ]/, "");

/** A turn's cards, or the word for a pass. */
export function Laid({ turn }: { turn: string }) {
  const words = useWords();
  return turn === "pass" ? <span class="said">{words.pass}</span> : <Fan cards={cardsOf(turn)} />;
}

interface Props {
  scene: Scene;
  you: number;
  /** What lies before a seat in place of its last turn, if anything does. */
  before: (seat: number) => ComponentChildren;
}

/** The three seats. Each has the same size whatever is played, so that no button below moves. */
export function Seats({ scene, you, before }: Props) {
  const words = useWords();
  const { turn, landlord, holds, played, after } = scene;
  const seats = [2, 1, 0].map((place) => ((you + place - 1) % 3) + 1);
  return (
    <div class="places">
      {seats.map((seat) => {
        const name = words.seatNames[placeOf(seat, you)];
        const last = played.findLast((one) => one.seat === seat);
        const instead = before(seat);
        const isBeaten = turn !== null && !instead && after?.seat !== seat;
        return (
          <section key={seat} aria-label={name} data-to-move={seat === turn}>
            <h3>
              <span>{name}</span>
              {landlord && (
                <span class="badge" data-landlord={seat === landlord}>
                  {seat === landlord ? words.landlord : words.farmer}
                </span>
              )}
              <span class="count">{words.holds(holds[seat - 1] ?? 0)}</span>
            </h3>
            <div class="laid" data-beaten={isBeaten} aria-live="polite">
              {instead || (last && seat !== turn && <Laid turn={last.cards} />)}
            </div>
          </section>
        );
      })}
    </div>
  );
}

const RANKS = [..."3456789TJQKA2BR"];

/** How many of each rank the other two hold. */
export function Unseen({ cards }: { cards: string }) {
  const words = useWords();
  return (
    <dl class="unseen" aria-label={words.unseen} title={words.unseen}>
      {RANKS.map((rank) => {
        const copies = copiesOf(rank, cards);
        return (
          <div key={rank} data-copies={copies}>
            <dt data-rank={rank} title={words.cardName(rank)}>
              {"BR".includes(rank) ? words.joker : words.cardName(rank)}
            </dt>
            <dd>{copies}</dd>
          </div>
        );
      })}
    </dl>
  );
}

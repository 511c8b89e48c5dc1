import type { Board } from "paixing/editor";
import { Fan } from "../doudizhu/cards.tsx";
import { listOf } from "../list.ts";
import { Move } from "../parts/move.tsx";
import { useWords } from "./words.ts";

interface Props {
  board: Board;
  turns: string[];
  /** The landlord's seat, where there are three. */
  landlord: number | null;
  onPlayed: (turns: string[]) => void;
}

/** The felt in mid-game. It takes the editor's place, so that no stray tap changes the position. */
export function CardsLeft({ board: { hands }, turns, landlord, onPlayed }: Props) {
  const words = useWords();
  const meaning = listOf(turns);
  return (
    <div class="editor">
      <section class="felt" aria-label={words.cardsLeft}>
        <header>
          <h2>{words.cardsLeft}</h2>
          <Move meaning={meaning} onClick={() => onPlayed(turns.slice(0, -1))}>
            {words.takeBack}
          </Move>
          <Move meaning={meaning} onClick={() => onPlayed([])}>
            {words.startOver}
          </Move>
        </header>
        <dl class="seats">
          {hands.map((hand, index) => (
            <div key={index}>
              <dt>
                {words.seatName(index + 1, hands.length)}
                {index + 1 === landlord && ` · ${words.landlord}`}
              </dt>
              <dd>{hand ? <Fan cards={hand} earlier={hands.slice(0, index).join("")} /> : "–"}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

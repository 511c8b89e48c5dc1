import type { doudizhu } from "paixing";
import { PlayGlance, PlayView } from "../doudizhu/cards.tsx";
import { aboutChance } from "../parts/figures.ts";
import { Headline } from "../parts/headline.tsx";
import { LongList } from "../parts/long-list.tsx";
import { Move } from "../parts/move.tsx";
import { useGlance } from "../parts/notices.ts";
import { useWords } from "./words.ts";

/** The search behind a piece of advice, as seconds of an ordinary core. */
export const THINK = 0.2;

function Chance({ turn }: { turn: doudizhu.RatedTurn }) {
  const words = useWords();
  return <>{turn.certain ? words.certain : aboutChance(turn.win ?? 0)}</>;
}

interface Props {
  advice: doudizhu.Advice;
  /** The turn that the dock shows. */
  shown?: doudizhu.RatedTurn;
  onPick: (turn: doudizhu.RatedTurn) => void;
}

/** Every legal turn, best first. */
export function RatedTurns({ advice: { plays }, shown = plays[0], onPick }: Props) {
  const words = useWords();
  const source = useGlance<HTMLParagraphElement>(
    "advice",
    shown && (
      <>
        <PlayGlance title={shown === plays[0] ? words.best : ""} play={shown} />
        <span class="caption">
          <Chance turn={shown} />
        </span>
      </>
    ),
  );
  return (
    <div class="picker">
      <p ref={source} class="note">
        {words.ratedNote}
      </p>
      <LongList items={plays} first={8}>
        {(turn) => (
          <Move class="choice rated" meaning={turn.cards} onClick={() => onPick(turn)}>
            <PlayView play={turn} />
            <b class="badge" data-best={turn === plays[0]}>
              <Chance turn={turn} />
            </b>
          </Move>
        )}
      </LongList>
    </div>
  );
}

export function BidAdvice({ bid }: { bid: doudizhu.Bid }) {
  const words = useWords();
  return (
    <>
      <Headline text={`${words.best} ${words.bidName(bid.bid)}`} />
      <p>{words.asLandlord(aboutChance(bid.win))}</p>
    </>
  );
}

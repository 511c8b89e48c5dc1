import type { riichi } from "paixing";
import { aboutPoints, signed } from "../../parts/figures.ts";
import { Panel } from "../../parts/panel.tsx";
import { Rating } from "../rating.tsx";
import { roundName, useWords } from "./words.ts";

const MOST_WORST = 5;

export function DecisionRating({ decision }: { decision: riichi.ReviewedDecision }) {
  const { played, riichi, best, best_riichi, loss } = decision;
  return (
    <Rating
      played={{ move: played, riichi }}
      best={{ move: best, riichi: best_riichi }}
      loss={loss}
    />
  );
}

interface Props {
  review: riichi.RiichiReview;
  current: riichi.ReviewedDecision;
  /** Goes to the decision at this place. */
  onGo: (at: number) => void;
}

export function Summary({ review: { seats, worst, rounds, decisions }, current, onGo }: Props) {
  const words = useWords();
  const [seat] = seats;
  return (
    <Panel title={words.summary}>
      {seat && <p>{words.tally(seat.agreed, seat.decisions, aboutPoints(seat.loss))}</p>}
      {worst.length > 0 && (
        <nav class="jumps" aria-label={words.worst}>
          <h3>{words.worst}</h3>
          {worst.slice(0, MOST_WORST).map((at) => {
            const decision = decisions[at] as riichi.ReviewedDecision;
            return (
              <button
                key={at}
                type="button"
                aria-current={decision === current}
                onClick={() => onGo(at)}
              >
                <span class="caption">
                  {words.when(roundName(decision.round, words), decision.turn)}
                </span>
                <span class="rating">
                  <DecisionRating decision={decision} />
                </span>
              </button>
            );
          })}
        </nav>
      )}
      <nav class="jumps" aria-label={words.rounds}>
        <h3>{words.rounds}</h3>
        {rounds.map(({ round, index, result, payment, loss }) => {
          const first = decisions.findIndex((decision) => decision.index === index);
          return (
            <button
              key={index}
              type="button"
              disabled={first < 0}
              aria-current={index === current.index}
              onClick={() => onGo(first)}
            >
              <b>{roundName(round, words)}</b>
              <span class="round-result" data-result={result}>
                {words.results[result]} {payment ? signed(payment) : ""}
              </span>
              <span class="caption">{words.lost(aboutPoints(loss))}</span>
            </button>
          );
        })}
      </nav>
    </Panel>
  );
}

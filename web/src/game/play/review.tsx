import type { doudizhu } from "paixing";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { aboutChance } from "../../parts/figures.ts";
import { Headline } from "../../parts/headline.tsx";
import { Move } from "../../parts/move.tsx";
import { Panel, SearchStatus } from "../../parts/panel.tsx";
import { Segmented } from "../../parts/segmented.tsx";
import { Laid, placeOf } from "../table.tsx";
import { type Request, YOU } from "./request.ts";
import { useWords } from "./words.ts";

/** The positions to solve with open hands, which a phone has the time and the memory for. */
const BUDGET = 2_000_000;

/** A smaller cost is within the network's own error. */
const LEAST_COST = 0.03;

interface Props {
  request: Request;
  /** Goes back to just before the turn with this number. */
  onRetry: (turn: number) => void;
}

export function Review({ request, onRetry }: Props) {
  const words = useWords();
  const [whose, setWhose] = useState<"yours" | "all">("yours");
  // The estimates come at once, and the results with open hands follow.
  const quick = useAnswer("doudizhu.review", { ...request, budget: 1 });
  const deep = useAnswer("doudizhu.review", { ...request, budget: BUDGET });
  const review = deep.answer ?? quick.answer;
  const landlordWins = review?.landlord_wins ?? null;
  const undecided = deep.status === "running" ? words.openRunning : words.openUndecided;
  const yours = review?.turns.filter(({ played }) => played.seat === YOU) ?? [];
  const [worst] = yours.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  return (
    <Panel title={words.review} search={quick}>
      {review && (
        <>
          <Headline
            text={worst ? words.costliest(worst.number, aboutChance(worst.cost)) : words.noSlips}
          />
          <p>{landlordWins === null ? undecided : words.openHands(landlordWins)}</p>
          <Segmented
            label={words.whose}
            options={["yours", "all"]}
            value={whose}
            name={(whose) => words.whoseNames[whose]}
            onChange={setWhose}
          />
          <ol class="reviewed">
            {(whose === "all" ? review.turns : yours).map((turn) => (
              <Reviewed
                key={turn.number}
                turn={turn}
                isNamed={whose === "all"}
                onRetry={() => onRetry(turn.number)}
              />
            ))}
          </ol>
          <p class="note">{words.reviewNote}</p>
          {deep.status === "running" && <SearchStatus search={deep} />}
        </>
      )}
    </Panel>
  );
}

interface ReviewedProps {
  turn: doudizhu.ReviewedTurn;
  /** Whether to say whose turn it is. */
  isNamed: boolean;
  onRetry: () => void;
}

function Reviewed({ turn, isNamed, onRetry }: ReviewedProps) {
  const words = useWords();
  const { number, played, worth, cost, best, changed, winning } = turn;
  const isCostly = cost >= LEAST_COST;
  return (
    <li data-costly={isCostly}>
      <div>
        <span class="caption" data-named={isNamed}>
          {number} {isNamed && words.seatNames[placeOf(played.seat, YOU)]}
        </span>
        <Laid turn={played.cards} />
        <b class="worth">{aboutChance(worth)}</b>
        {played.seat === YOU && (
          <Move meaning={String(number)} onClick={onRetry}>
            {words.retry}
          </Move>
        )}
      </div>
      {isCostly && (
        <p>
          {words.better(aboutChance(cost))} <Laid turn={best} />
        </p>
      )}
      {changed && winning && (
        <p class="note">
          {words.gaveAway} <Laid turn={winning} />
        </p>
      )}
    </li>
  );
}

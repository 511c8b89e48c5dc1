// The verdict, and the game from there. On the user's turn it shows the advice and asks for the
// next player's answer to it, so that following a game takes one tap a round.

import type { doudizhu } from "paixing";
import type { Board } from "paixing/editor";
import { readBoard } from "paixing/editor";
import { useRef, useState } from "preact/hooks";
import { MOST_HELD, PlayGlance, PlayView } from "../doudizhu/cards.tsx";
import type { RuleState } from "../doudizhu/entry.ts";
import type { Rules } from "../doudizhu/rules.tsx";
import { TurnList } from "../doudizhu/turn-list.tsx";
import { useAnswer } from "../engine/use-answer.ts";
import { listOf } from "../list.ts";
import { Headline } from "../parts/headline.tsx";
import { Move } from "../parts/move.tsx";
import { useGlance } from "../parts/notices.ts";
import { Panel, SearchStatus } from "../parts/panel.tsx";
import { TurnPicker } from "./choices.tsx";
import { Diagnosis } from "./diagnosis.tsx";
import { type Game, withTurn, YOU } from "./game.ts";
import { OtherWins } from "./other-wins.tsx";
import { useWords, type Words } from "./words.ts";

const FIRST_SECONDS = 30;

interface Props {
  game: Game;
  board: Board;
  rules: Rules;
  onPlayed: (turns: string[]) => void;
  onRules: (change: Partial<RuleState>) => void;
}

export function FollowAlong({ game, board, rules, onPlayed, onRules }: Props) {
  const words = useWords();
  const top = useRef<HTMLDivElement>(null);
  const [seconds, setSeconds] = useState(FIRST_SECONDS);
  const seats = board.hands.length;

  const request = { ...game, time_limit: seconds };
  const search = useAnswer("doudizhu.endgame", board.turn ? request : null, {
    mayBeQuick: board.hands.every((hand) => hand.length <= MOST_HELD),
  });
  const verdict = search.answer;
  // The other winning plays and the diagnosis can take far longer, so they come second.
  const hasOtherWins = verdict?.wins && board.turn === YOU;
  const hasDiagnosis = verdict?.wins === false && game.played.length === 0;
  const more = useAnswer(
    "doudizhu.endgame",
    hasOtherWins || hasDiagnosis ? { ...request, all: true, diagnose: true } : null,
  );

  const advised = verdict?.advice ? withTurn(game, verdict.advice) : null;
  const ahead = board.turn === YOU && advised ? readBoard(advised).answer : undefined;
  const choices = useAnswer("choices", board.turn ? game : null);
  const replies = useAnswer("choices", ahead?.turn ? advised : null);
  const isAdvice = ({ name }: { name: string }) => name === verdict?.advice;
  // A search that was stopped may have its advice, but no line.
  const advice = advised && (verdict?.line[0] ?? choices.answer?.find(isAdvice)?.turn);

  const glance = hasOtherWins && advice && <PlayGlance title={words.winWith} play={advice} />;
  const source = useGlance<HTMLElement>("advice", glance);

  function go(turns: string[]) {
    // The button that was pressed is about to go.
    top.current?.focus({ preventScroll: true });
    const page = top.current?.closest("main");
    if (page && page.getBoundingClientRect().top < 0) page.scrollIntoView();
    onPlayed(turns);
  }

  const seatName = (seat: number) => words.seatName(seat, seats);
  const ask = (seat: number) =>
    seat === YOU ? words.whatYouPlayed : words.whatTheyPlayed(seatName(seat));
  const isAwaitingAdvice = board.turn === YOU && search.status === "running";
  const outcome = board.winner ? board.ours.includes(board.winner) : verdict?.wins;
  const searchLonger = (
    <button type="button" class="button" onClick={() => setSeconds(seconds * 4)}>
      {words.searchLonger}
    </button>
  );

  return (
    <Panel title={words.verdict} search={search}>
      <div ref={top} class="spread" tabIndex={-1}>
        <Headline text={summary(words, board, verdict, seconds)} wins={outcome} />
        {verdict?.wins === null && searchLonger}
      </div>
      {hasDiagnosis && (
        <Diagnosis
          search={more}
          seats={seats}
          rules={rules}
          searchLonger={searchLonger}
          onRules={onRules}
        />
      )}
      {verdict && advised && advice && (
        <section ref={source} class="advice" aria-label={adviceTitle(words, board, verdict)}>
          <div class="large">
            <h3>{adviceTitle(words, board, verdict)}</h3>
            <PlayView play={advice} />
          </div>
          {hasOtherWins && (
            <OtherWins
              game={game}
              search={more}
              choices={choices.answer?.filter((choice) => !isAdvice(choice))}
              searchLonger={searchLonger}
              onPlayed={go}
            />
          )}
        </section>
      )}
      {advised && ahead?.winner && (
        <Move
          class="button primary"
          meaning={listOf(advised.played)}
          onClick={() => go(advised.played)}
        >
          {words.lastPlay}
        </Move>
      )}
      {advised && ahead?.turn && (
        <TurnPicker title={ask(ahead.turn)} game={advised} choices={replies} onPlayed={go} />
      )}
      {ahead && (
        <details key={game.played.length}>
          <summary>{words.playOther}</summary>
          <TurnPicker title={ask(YOU)} game={game} choices={choices} onPlayed={go} />
        </details>
      )}
      {board.turn && !ahead && !isAwaitingAdvice && (
        <TurnPicker title={ask(board.turn)} game={game} choices={choices} onPlayed={go} />
      )}
      {verdict?.line[0] && (
        <details>
          <summary>{words.line}</summary>
          <TurnList turns={verdict.line} you={YOU} seatName={seatName} />
        </details>
      )}
      <SearchStatus search={more} />
    </Panel>
  );
}

function summary(
  words: Words,
  board: Board,
  verdict: doudizhu.Endgame | undefined,
  seconds: number,
) {
  if (board.winner) return board.ours.includes(board.winner) ? words.won : words.lost;
  if (!verdict) return "";
  if (verdict.wins === null) return words.undecided(seconds);
  return verdict.wins ? words.wins : words.loses;
}

function adviceTitle(words: Words, board: Board, verdict: doudizhu.Endgame) {
  if (board.turn !== YOU) return words.partnersPlay;
  return verdict.wins ? words.yourPlay : words.yourTry;
}

import { useEffect } from "preact/hooks";
import { Fan } from "../../doudizhu/cards.tsx";
import { RulesPicker, useRules } from "../../doudizhu/rules.tsx";
import { useAnswer } from "../../engine/use-answer.ts";
import { appended, listOf } from "../../list.ts";
import type { PageProps } from "../../page.ts";
import { signed } from "../../parts/figures.ts";
import { Move } from "../../parts/move.tsx";
import { Panel, SearchStatus } from "../../parts/panel.tsx";
import { Problem } from "../../parts/problem.tsx";
import { Segmented } from "../../parts/segmented.tsx";
import { BidAdvice, RatedTurns } from "../advice.tsx";
import { History } from "../history.tsx";
import { OPTIONS, type State } from "./entry.ts";
import { Felt } from "./felt.tsx";
import { newDeal, requestOf, YOU } from "./request.ts";
import { Review } from "./review.tsx";
import { usePicking } from "./use-picking.ts";
import { useWords } from "./words.ts";
import "./play.css";

/** How long a computer waits, so that the user can follow the play. */
const PAUSE_MS = 600;

export function Page({ state, update }: PageProps<State>) {
  const words = useWords();
  const rules = useRules(state);
  const request = requestOf(state);
  const referee = useAnswer("doudizhu.game", state.seed ? request : null);
  const game = referee.shown;
  const mover = referee.answer?.turn;
  const picked = usePicking(request, game, mover === YOU);
  const computer = useAnswer(
    "computer",
    mover && mover !== YOU ? { ...request, strength: state.strength } : null,
  );

  const list = game?.phase === "bidding" ? "bids" : "played";
  const ahead = computer.answer && appended(state[list], computer.answer);
  useEffect(() => {
    if (!ahead) return;
    const timer = setTimeout(() => update({ [list]: ahead }, "joined"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ahead, list, update]);

  const total = Number(state.total) + (referee.answer?.score?.points[YOU - 1] ?? 0);
  const dealNext = (change = {}) => update({ ...change, ...newDeal(), total: String(total) });

  function retry(turn: number) {
    update({ played: listOf(request.played.slice(0, turn - 1)) });
    scrollTo(0, 0);
  }

  return (
    <>
      <div class="editor">
        {game ? (
          <Felt
            {...{ game, request, picked }}
            isYours={mover === YOU}
            onStep={(step) => update({ [list]: appended(state[list], step) })}
            onNext={() => dealNext()}
          />
        ) : (
          <section class="felt invitation" aria-label={words.table}>
            <Fan cards="TJQKA2BR" />
            {referee.refusal ? <Problem text={words.badGame} /> : <p>{words.invitation}</p>}
            <Move
              class="button primary"
              meaning={state.seed}
              onClick={referee.status === "running" ? undefined : () => dealNext()}
            >
              {words.dealGame}
            </Move>
          </section>
        )}
        <SearchStatus search={referee} />
        <SearchStatus search={computer} />
      </div>
      <div class="answers">
        {referee.answer?.score ? (
          <Review request={request} onRetry={retry} />
        ) : (
          <Panel title={words.hint} search={list === "bids" ? picked.bid : picked.advice}>
            {picked.bid.answer && <BidAdvice bid={picked.bid.answer} />}
            {picked.advice.answer ? (
              <RatedTurns
                advice={picked.advice.answer}
                shown={picked.hinted}
                onPick={picked.pickRated}
              />
            ) : (
              <p class="note">{words.hintPrompt}</p>
            )}
          </Panel>
        )}
        <div class="panel options">
          <div class="spread">
            <b>{words.total(signed(total))}</b>
            <Move meaning={state.seed} onClick={() => dealNext()}>
              {words.newGame}
            </Move>
          </div>
          <Segmented
            label={words.strength}
            options={OPTIONS.strength}
            value={state.strength}
            name={(strength) => words.strengths[strength]}
            onChange={(strength) => update({ strength })}
          />
          <RulesPicker rules={rules} onChange={state.seed ? dealNext : update} />
          {state.seed && <p class="note">{words.rulesNote}</p>}
        </div>
        <History turns={game?.played ?? []} you={YOU} />
      </div>
    </>
  );
}

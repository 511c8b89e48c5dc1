import { useAnswer } from "../../engine/use-answer.ts";
import { appended, listOf } from "../../list.ts";
import type { PageProps } from "../../page.ts";
import { Move } from "../../parts/move.tsx";
import { Panel, SearchStatus } from "../../parts/panel.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import { RatedTurns, THINK } from "../advice.tsx";
import { History } from "../history.tsx";
import { ROLES, type State } from "./entry.ts";
import { Felt } from "./felt.tsx";
import { Guesses } from "./guesses.tsx";
import { requestOf } from "./request.ts";
import { Setup } from "./setup.tsx";
import { useWords } from "./words.ts";
import "./follow.css";

export const Page = (props: PageProps<State>) =>
  props.state.role ? <UnderWay {...props} /> : <Setup {...props} />;

function UnderWay({ state, update }: PageProps<State>) {
  const words = useWords();
  const request = requestOf(state);
  const you = (ROLES as readonly string[]).indexOf(state.role) + 1;
  const referee = useAnswer("follow", request);
  const { answer, shown: game, refusal } = referee;
  const search = useAnswer(
    "doudizhu.advise",
    answer?.turn === you ? { ...request, hand: answer.hand, think: THINK } : null,
  );
  const advice = search.answer;

  if (!game) {
    const isInTurns = refusal?.field === "played";
    return (
      <div class="editor">
        <section class="felt invitation" aria-label={words.table}>
          <SearchStatus search={referee} />
          {refusal && <Problem text={isInTurns ? words.badTurns : explain(refusal, words)} />}
          <Move meaning="edit" onClick={() => update({ role: "" })}>
            {words.editHand}
          </Move>
          {isInTurns && (
            <Move
              meaning={state.played}
              onClick={() => update({ played: listOf(request.played.slice(0, -1)) })}
            >
              {words.dropLast}
            </Move>
          )}
        </section>
      </div>
    );
  }

  return (
    <>
      <div class="editor">
        <Felt {...{ state, update, game, you, advice }} isCurrent={answer !== undefined} />
      </div>
      <div class="answers">
        {game.turn && (
          <Panel title={words.advice} search={search}>
            {search.refusal && <Problem text={explain(search.refusal, words)} />}
            {game.turn !== you && <p class="note">{words.adviceLater}</p>}
            {advice && (
              <RatedTurns
                advice={advice}
                onPick={(turn) => {
                  const name = turn === advice.plays[0] ? advice.advice : turn.cards;
                  update({ played: appended(state.played, name), next: "" });
                  scrollTo(0, 0);
                }}
              />
            )}
          </Panel>
        )}
        {advice && <Guesses advice={advice} />}
        <History turns={game.played} you={you} />
      </div>
    </>
  );
}

import { type Refusal, readBoard } from "paixing/editor";
import { useState } from "preact/hooks";
import { useRules } from "../doudizhu/rules.tsx";
import { TurnList } from "../doudizhu/turn-list.tsx";
import { listOf } from "../list.ts";
import type { PageProps } from "../page.ts";
import { Panel } from "../parts/panel.tsx";
import { explain, Problem } from "../parts/problem.tsx";
import { CardsLeft } from "./cards-left.tsx";
import type { State } from "./entry.ts";
import { FollowAlong } from "./follow-along.tsx";
import { type Game, gameOf, handsOf, type Name, readForm, YOU } from "./game.ts";
import { Setup } from "./setup.tsx";
import { useWords } from "./words.ts";

export function Page(props: PageProps<State>) {
  const { state, update } = props;
  const words = useWords();
  const hands = handsOf(state);
  const [picked, setTarget] = useState<Name>("hand1");
  const target = picked === "after" || hands.includes(picked) ? picked : "hand1";
  const form = readForm(state, target);
  const rules = useRules(state);

  const game = gameOf(state, form.fields.after.length > 0);
  const isLaidOut = !form.refusals.length && hands.every((name) => form.fields[name].length);
  const { answer: board, refusal } = (isLaidOut && readBoard(game)) || {};
  const isUnderWay = board && game.played.length > 0;
  const play = (turns: string[]) => update({ played: listOf(turns) });

  return (
    <>
      {isUnderWay ? (
        <CardsLeft board={board} turns={game.played} landlord={game.landlord} onPlayed={play} />
      ) : (
        <Setup {...props} {...{ form, rules, refusal, target }} onTarget={setTarget} />
      )}
      <div class="answers">
        {board ? (
          <FollowAlong game={game} board={board} rules={rules} onPlayed={play} onRules={update} />
        ) : (
          <Panel title={words.verdict}>
            {refusal?.field === "played" ? (
              <BadTurn game={game} refusal={refusal} onPlayed={play} />
            ) : (
              <p class="prompt">
                {refusal || form.refusals.length ? words.fixFirst : words.needHands}
              </p>
            )}
          </Panel>
        )}
        {isUnderWay && (
          <Panel title={words.game}>
            <TurnList
              turns={board.played}
              you={YOU}
              seatName={(seat) => words.seatName(seat, hands.length)}
            />
          </Panel>
        )}
      </div>
    </>
  );
}

interface BadTurnProps {
  game: Game;
  refusal: Refusal;
  onPlayed: (turns: string[]) => void;
}

/** A link's first illegal turn, and the way back to just before it. */
function BadTurn({ game, refusal, onPlayed }: BadTurnProps) {
  const words = useWords();
  const upTo = (count: number) => game.played.slice(0, count);
  const at = game.played.findIndex((_, at) => readBoard({ ...game, played: upTo(at + 1) }).refusal);
  const cause = explain(refusal, words);
  // The library's own messages say which turn it is.
  const isNamed = cause === refusal[words.lang];
  return (
    <>
      <Problem text={isNamed ? cause : words.badTurn(at + 1, game.played[at] ?? "", cause)} />
      <button type="button" class="button" onClick={() => onPlayed(upTo(at))}>
        {words.beforeIt}
      </button>
    </>
  );
}

import type { doudizhu } from "paixing";
import { type Followed, readCards } from "paixing/editor";
import { useState } from "preact/hooks";
import { CARD_LOOK, copiesOf, Fan } from "../../doudizhu/cards.tsx";
import { useAnswer } from "../../engine/use-answer.ts";
import { appended, asItem } from "../../list.ts";
import type { Update } from "../../page.ts";
import { Keypad } from "../../parts/keypad.tsx";
import { Move } from "../../parts/move.tsx";
import { SearchStatus } from "../../parts/panel.tsx";
import { explain } from "../../parts/problem.tsx";
import { TextInput } from "../../parts/text-input.tsx";
import { Laid, placeOf, Seats, Unseen } from "../table.tsx";
import type { State } from "./entry.ts";
import { NEW_GAME, requestOf } from "./request.ts";
import { useWords } from "./words.ts";

const LANDLORD = 1;

interface Props {
  state: State;
  update: Update<State>;
  game: Followed;
  /** Whether `game` has every turn of the state. */
  isCurrent: boolean;
  you: number;
  advice?: doudizhu.Advice;
}

/** The table, and the keypad on which the next turn is tapped in. */
export function Felt({ state, update, game, isCurrent, you, advice }: Props) {
  const words = useWords();
  const { turn, winner } = game;
  const [triedWith, setTriedWith] = useState<string>();
  const form = readCards({ after: state.next }, "after");
  const cards = form.fields.after.map(({ faces }) => faces).join("");
  const typed = cards ? asItem(state.next) : "pass";
  const hasText = state.next.trim() !== "";
  const played = appended(state.played, typed);
  const trial = useAnswer(
    "follow",
    turn && hasText && !form.refusals[0] ? requestOf({ ...state, played }) : null,
  );
  const refusal = form.refusals[0] ?? trial.refusal;

  const take = (turn: string) => update({ played: appended(state.played, turn), next: "" });
  const advised = hasText ? undefined : advice?.advice;
  const ready = trial.answer ? typed : advised;

  function enter(event?: Event) {
    event?.preventDefault();
    if (trial.answer) take(typed);
    else setTriedWith(state.next);
  }

  const source = turn === you ? game.hand : game.unseen;
  const keys = form.keys.map((key) => {
    const left = copiesOf(key.face, source) - copiesOf(key.face, cards);
    return { ...key, left: Math.max(left, 0), text: turn && left > 0 ? key.text : null };
  });

  function before(seat: number) {
    if (winner && seat === you) {
      const wins = (winner === LANDLORD) === (you === LANDLORD);
      return (
        <b class="result" data-wins={wins}>
          {wins ? words.won : words.lost}
        </b>
      );
    }
    if (seat !== turn) return null;
    if (cards) return <Fan cards={cards} />;
    return advised ? (
      <>
        <span class="note">{words.best}</span>
        <Laid turn={advised} />
      </>
    ) : (
      <span class="said">?</span>
    );
  }

  const heading = (turn && words.whatPlayed[placeOf(turn, you)]) || words.gameOver;
  return (
    <section class="felt card-table cards" aria-label={words.table}>
      <header>
        <h2>{heading}</h2>
        <Move meaning="edit" onClick={() => update({ role: "" })}>
          {words.editHand}
        </Move>
      </header>
      <Seats scene={{ ...game, landlord: LANDLORD }} you={you} before={before} />
      <div class="moves">
        {turn ? (
          <>
            <Move
              meaning={state.played}
              onClick={isCurrent && game.after ? () => take("pass") : undefined}
            >
              {words.pass}
            </Move>
            <Move meaning="clear" onClick={hasText ? () => update({ next: "" }) : undefined}>
              {words.clearPlay}
            </Move>
            <Move
              class="button primary"
              meaning={`${state.played} ${advised}`}
              onClick={ready ? () => take(ready) : refusal && (() => enter())}
            >
              {advised ? words.playAdvice : words.enter}
            </Move>
          </>
        ) : (
          <Move class="button primary" meaning="new" onClick={() => update(NEW_GAME)}>
            {words.newGame}
          </Move>
        )}
      </div>
      <Keypad
        look={CARD_LOOK}
        label={heading}
        keys={keys}
        onTap={({ text }) => update({ next: text ?? "" })}
      />
      <Unseen cards={game.unseen} />
      <section class="cards-held" aria-label={words.yourHand}>
        <Fan cards={game.hand} />
      </section>
      {turn && (
        <form class="typed-turn" onSubmit={enter}>
          <TextInput
            label={words.typeTurn}
            placeholder={words.typeTurn}
            value={state.next}
            error={refusal && explain(refusal, words)}
            isUnfinished={triedWith !== state.next}
            onChange={(next) => update({ next }, "typed")}
          />
        </form>
      )}
      <SearchStatus search={trial} />
    </section>
  );
}

import type { Choice, Refusal } from "paixing/editor";
import { readBoard } from "paixing/editor";
import { useState } from "preact/hooks";
import { PlayView } from "../doudizhu/cards.tsx";
import type { Asked } from "../engine/use-answer.ts";
import { asItem, listOf } from "../list.ts";
import { LongList } from "../parts/long-list.tsx";
import { Move } from "../parts/move.tsx";
import { SearchStatus } from "../parts/panel.tsx";
import { explain } from "../parts/problem.tsx";
import { TextInput } from "../parts/text-input.tsx";
import { type Game, withTurn } from "./game.ts";
import { useWords } from "./words.ts";

interface ListProps {
  game: Game;
  choices: Choice[];
  /** How many to show at first. */
  first: number;
  onPlayed: (turns: string[]) => void;
}

/** Turns that may come next in `game`. */
export function ChoiceList({ game, choices, first, onPlayed }: ListProps) {
  return (
    <LongList items={choices} first={first}>
      {({ name, turn }) => {
        const { played } = withTurn(game, name);
        return (
          <Move class="choice" meaning={listOf(played)} onClick={() => onPlayed(played)}>
            <PlayView play={turn} />
          </Move>
        );
      }}
    </LongList>
  );
}

interface PickerProps {
  title: string;
  game: Game;
  choices: Asked<Choice[]>;
  onPlayed: (turns: string[]) => void;
}

/** Takes the next turn of `game`, tapped or typed. */
export function TurnPicker({ title, game, choices, onPlayed }: PickerProps) {
  const words = useWords();
  const [typed, setTyped] = useState<{ text: string; refusal?: Refusal }>({ text: "" });

  function take(turns: string[]) {
    setTyped({ text: "" });
    onPlayed(turns);
  }

  function submit(event: Event) {
    event.preventDefault();
    const text = asItem(typed.text);
    if (!text) return;
    const next = withTurn(game, text);
    const { refusal } = readBoard(next);
    if (refusal) setTyped({ ...typed, refusal });
    else take(next.played);
  }

  return (
    <section class="picker" aria-label={title}>
      <h3>{title}</h3>
      <SearchStatus search={choices} />
      {choices.answer && (
        <ChoiceList game={game} choices={choices.answer} first={36} onPlayed={take} />
      )}
      <form onSubmit={submit}>
        <TextInput
          label={words.typeTurn}
          placeholder={words.typeTurn}
          value={typed.text}
          error={typed.refusal && explain(typed.refusal, words)}
          onChange={(text) => setTyped({ text })}
        />
        <button type="submit" class="button">
          {words.enter}
        </button>
      </form>
    </section>
  );
}

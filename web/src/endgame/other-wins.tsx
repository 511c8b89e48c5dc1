import type { doudizhu } from "paixing";
import type { Choice } from "paixing/editor";
import type { ComponentChildren } from "preact";
import type { Asked } from "../engine/use-answer.ts";
import { ChoiceList } from "./choices.tsx";
import type { Game } from "./game.ts";
import { useWords } from "./words.ts";

interface Props {
  game: Game;
  /** The search for every winning play. */
  search: Asked<doudizhu.Endgame>;
  /** The legal turns but for the one that is advised. */
  choices?: Choice[];
  searchLonger: ComponentChildren;
  onPlayed: (turns: string[]) => void;
}

/** The plays that win besides the advice, under a title that says whether they are all. */
export function OtherWins({ game, search, choices, searchLonger, onPlayed }: Props) {
  const words = useWords();
  const winners = new Set(search.answer?.winning_plays);
  const others = choices?.filter(({ name }) => winners.has(name)) ?? [];

  function title() {
    if (search.status === "running" || !choices) return words.seekingWins;
    if (!search.answer?.complete) return words.mayWinToo;
    return others[0] ? words.alsoWins : words.onlyWin;
  }

  return (
    <section class="other-wins" aria-label={title()}>
      <h3>{title()}</h3>
      <div>
        {search.answer?.complete === false && searchLonger}
        <ChoiceList game={game} choices={others} first={4} onPlayed={onPlayed} />
      </div>
    </section>
  );
}

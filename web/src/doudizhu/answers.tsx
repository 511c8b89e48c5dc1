import type { Answers } from "../engine/types.ts";
import type { Asked } from "../engine/use-answer.ts";
import { Headline } from "../parts/headline.tsx";
import { LongList } from "../parts/long-list.tsx";
import { Panel } from "../parts/panel.tsx";
import { useWords } from "../words/index.ts";
import { PlayView } from "./cards.tsx";

interface SplitProps {
  split: Asked<Answers["split"]>;
  /** What to say while there is nothing to ask. */
  prompt: string;
}

export function SplitPanel({ split, prompt }: SplitProps) {
  const words = useWords();
  const plays = split.shown?.plays ?? [];
  const cards = plays.map((play) => play.cards);
  return (
    <Panel title={words.split} search={split}>
      {split.status === "idle" && <p class="prompt">{prompt}</p>}
      <Headline text={split.shown && words.splitCount(split.shown.count)} />
      <ul class="plays large">
        {plays.map((play, index) => (
          <li key={index}>
            <PlayView play={play} earlier={cards.slice(0, index).join("")} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function HintsPanel({
  hints,
  isReply,
}: {
  hints: Asked<Answers["plays"]>;
  isReply: boolean;
}) {
  const words = useWords();
  const plays = hints.shown?.plays;
  return (
    <Panel title={isReply ? words.replies : words.leads} search={hints}>
      {plays?.length === 0 && <p class="prompt">{words.noReply}</p>}
      {plays?.[0] && (
        <>
          <p class="note">{words.hintsNote}</p>
          <LongList items={plays} first={12}>
            {(hint) => (
              <PlayView play={hint}>
                <b class="badge" data-best={hint.left === plays[0]?.left}>
                  {words.left(hint.left)}
                </b>
              </PlayView>
            )}
          </LongList>
        </>
      )}
    </Panel>
  );
}

import { useAnswer } from "../engine/use-answer.ts";
import { useQuickAnswer } from "../engine/use-quick-answer.ts";
import { Headline } from "../parts/headline.tsx";
import { LongList } from "../parts/long-list.tsx";
import { useGlance } from "../parts/notices.ts";
import { Panel } from "../parts/panel.tsx";
import { explain, Problem } from "../parts/problem.tsx";
import { MOST_HELD, PlayGlance, PlayView } from "./cards.tsx";
import { useWords } from "./words.ts";

interface SplitProps {
  request: object | null;
  /** What to say while there is nothing to ask. */
  prompt: string;
}

export function SplitPanel({ request, prompt }: SplitProps) {
  const words = useWords();
  const split = useQuickAnswer("doudizhu.split", request).answer;
  const plays = split?.plays ?? [];
  const cards = plays.map((play) => play.cards);
  return (
    <Panel title={words.split}>
      {!split && <p class="prompt">{prompt}</p>}
      <Headline text={split && words.splitCount(split.count)} />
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

interface HintsProps {
  request: object | null;
  /** The cards in the hand. */
  size: number;
  isReply: boolean;
}

export function HintsPanel({ request, size, isReply }: HintsProps) {
  const words = useWords();
  const hints = useAnswer("doudizhu.plays", request, { mayBeQuick: size <= MOST_HELD });
  const plays = hints.shown?.plays;
  const best = hints.answer?.plays[0];
  const reply = best ? <PlayGlance title={words.bestReply} play={best} /> : words.mustPass;
  const source = useGlance<HTMLParagraphElement>("advice", isReply && hints.answer && reply);
  if (!request) return null;
  return (
    <Panel title={isReply ? words.replies : words.leads} search={hints}>
      {hints.refusal && <Problem text={explain(hints.refusal, words)} />}
      {plays && (
        <p ref={source} class={plays[0] ? "note" : "prompt"}>
          {plays[0] ? words.hintsNote : words.noReply}
        </p>
      )}
      {plays?.[0] && (
        <LongList items={plays} first={12}>
          {(hint) => (
            <PlayView play={hint}>
              <b class="badge" data-best={hint.left === plays[0]?.left}>
                {words.left(hint.left)}
              </b>
            </PlayView>
          )}
        </LongList>
      )}
    </Panel>
  );
}

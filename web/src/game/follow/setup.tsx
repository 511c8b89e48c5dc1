import { dealCards, readCards } from "paixing/editor";
import { useState } from "preact/hooks";
import { CARD_LOOK } from "../../doudizhu/cards.tsx";
import { RulesPicker, useRules } from "../../doudizhu/rules.tsx";
import { useAnswer } from "../../engine/use-answer.ts";
import { itemsOf } from "../../list.ts";
import type { PageProps } from "../../page.ts";
import { Editor } from "../../parts/editor.tsx";
import { Headline } from "../../parts/headline.tsx";
import { Move } from "../../parts/move.tsx";
import { Panel } from "../../parts/panel.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import { Segmented } from "../../parts/segmented.tsx";
import { BidAdvice } from "../advice.tsx";
import { BIDS, ROLES, type State } from "./entry.ts";
import { NEW_GAME } from "./request.ts";
import { useWords } from "./words.ts";

const DEALT = 17;

/** The user's cards, the bid, and the choice of a seat that starts the game. */
export function Setup({ state, update }: PageProps<State>) {
  const words = useWords();
  const { hand, kitty, bid1, bid2 } = state;
  const [target, setTarget] = useState<"hand" | "kitty">("hand");
  const form = readCards({ hand, kitty }, target);
  const rules = useRules(state);
  const size = form.fields.hand.length;
  const turns = itemsOf(state.played).length;
  const bids = [bid1, bid2].filter(Boolean).map(Number);
  const bid = useAnswer(
    "doudizhu.bid",
    size === DEALT && !turns ? { hand, bids, ...rules.options } : null,
  );

  function start(role: string) {
    update({ role });
    scrollTo(0, 0);
  }

  return (
    <>
      <Editor
        look={CARD_LOOK}
        rows={[
          { name: "hand", label: words.fields.hand, example: "3455 789 10JQK AA222" },
          { name: "kitty", label: words.kitty, example: "59A" },
        ]}
        texts={state}
        form={form}
        read={(texts) => readCards(texts, target)}
        isExample={false}
        target={target}
        onTarget={setTarget}
        onChange={update}
        onDeal={() => update({ ...NEW_GAME, hand: dealCards([DEALT])[0] })}
      >
        <h2>{words.startTitle}</h2>
        <p class="note">{words.startNote}</p>
        <div class="roles">
          {ROLES.map((role) => (
            <Move
              key={role}
              class="button primary"
              meaning={role}
              onClick={size >= DEALT ? () => start(role) : undefined}
            >
              {words.roles[role]}
            </Move>
          ))}
        </div>
        {turns > 0 && (
          <div class="spread">
            <p class="note">{words.keptTurns(turns)}</p>
            <Move meaning="new" onClick={() => update(NEW_GAME)}>
              {words.newGame}
            </Move>
          </div>
        )}
        <RulesPicker rules={rules} onChange={update} />
      </Editor>
      <div class="answers">
        <Panel title={words.bidTitle} search={bid}>
          {(["bid1", "bid2"] as const).map((key, at) => (
            <Segmented
              key={key}
              label={words.earlierBids[at] ?? ""}
              options={BIDS}
              value={state[key]}
              name={(bid) => (bid === "0" ? words.bidName(0) : bid || words.noneYet)}
              onChange={(bid) => update({ [key]: bid })}
            />
          ))}
          {size === 0 && <p class="note">{words.needHand}</p>}
          {size > 0 && size < DEALT && <Headline text={words.cardsSoFar(size)} />}
          {bid.refusal && <Problem text={explain(bid.refusal, words)} />}
          {bid.shown && <BidAdvice bid={bid.shown} />}
        </Panel>
      </div>
    </>
  );
}

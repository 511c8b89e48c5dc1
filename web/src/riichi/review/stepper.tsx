import type { riichi } from "paixing";
import { readTiles } from "paixing/editor";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { DoraContext } from "../../mahjong/tile.tsx";
import { useGlance } from "../../parts/notices.ts";
import { Panel } from "../../parts/panel.tsx";
import type { Lang } from "../../words/index.ts";
import { gradeOf } from "../grade.ts";
import { MoveTable } from "../move-table.tsx";
import { DecisionRating, Summary } from "./summary.tsx";
import { Table } from "./table.tsx";
import { roundName, useWords } from "./words.ts";

/** The fewest rows of the table. It goes on down to the move that was made. */
const FIRST_ROWS = 5;

const isSlip = ({ loss }: riichi.ReviewedDecision) => ["slip", "mistake"].includes(gradeOf(loss));

/** A reason with its chances marked as estimates, and its numbers too if they are points. */
function marked(reason: riichi.ReviewReason, lang: Lang) {
  const figures = ["points", "value"].includes(reason.code) ? /-?\d+/g : /[\d.]+%/g;
  return reason[lang].replace(figures, "≈$&");
}

interface Props {
  review: riichi.RiichiReview;
  decision: riichi.ReviewedDecision;
  onGo: (at: number) => void;
  /** The log's own panel. */
  children: ComponentChildren;
}

/** One decision on the table, and the ways to the others. */
export function Stepper({ review, decision, onGo, children }: Props) {
  const words = useWords();
  const { decisions, names } = review;
  const { options, rank, table } = decision;
  const reasons = decision.reasons.map((reason) => marked(reason, words.lang));
  const at = decisions.indexOf(decision);
  const { dora } = readTiles(
    { hand: "", indicators: table.indicators.join(""), players: table.places.length },
    "hand",
  );
  const targets = {
    earlierSlip: decisions.findLastIndex((one, place) => place < at && isSlip(one)),
    back: at - 1,
    forward: at + 1,
    laterSlip: decisions.findIndex((one, place) => place > at && isSlip(one)),
  };
  const go = (to: number) => decisions[to] && onGo(to);

  useEffect(() => {
    function onKey({ key, shiftKey, altKey, metaKey }: KeyboardEvent) {
      if (altKey || metaKey) return;
      if (key === "ArrowLeft") go(shiftKey ? targets.earlierSlip : targets.back);
      if (key === "ArrowRight") go(shiftKey ? targets.laterSlip : targets.forward);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const when = words.when(roundName(decision.round, words), decision.turn);
  const source = useGlance<HTMLParagraphElement>("note", reasons[0] ?? when);

  return (
    <DoraContext.Provider value={dora.join("")}>
      <div class="editor">
        <section class="felt" aria-label={words.table}>
          <Table decision={decision} names={names} />
          <p class="rating" aria-live="polite">
            <DecisionRating decision={decision} />
          </p>
          <div class="moves steps">
            {(Object.keys(targets) as (keyof typeof targets)[]).map((step) => (
              <button
                key={step}
                type="button"
                class={step === "forward" ? "button primary" : "button"}
                aria-disabled={!decisions[targets[step]]}
                data-idle={!decisions[targets[step]]}
                onClick={() => go(targets[step])}
              >
                {words.steps[step]}
              </button>
            ))}
          </div>
        </section>
      </div>
      <div class="answers">
        <Panel title={words.decision(at + 1, decisions.length)}>
          <p ref={source} class="headline">
            {when}
          </p>
          {decision.dealt_in && <p class="error">{words.dealtIn}</p>}
          {reasons[0] && (
            <ul class="reasons">
              {reasons.map((reason) => (
                <li key={reason}>{reason}</li>
              ))}
            </ul>
          )}
          <MoveTable
            rows={options
              .slice(0, Math.max(FIRST_ROWS, rank + 1))
              .map((option) => ({ ...option, move: option.action, accepted: option.accepts }))}
            chosen={rank}
            label={words.played}
          />
          <p class="note">{words.valueNote}</p>
        </Panel>
        <Summary
          review={review}
          current={decision}
          onGo={(to) => {
            onGo(to);
            scrollTo(0, 0);
          }}
        />
        {children}
      </div>
    </DoraContext.Provider>
  );
}

import type { riichi } from "paixing";
import { useState } from "preact/hooks";
import type { Asked } from "../../engine/use-answer.ts";
import { Tile } from "../../mahjong/tile.tsx";
import { aboutChance, aboutPoints } from "../../parts/figures.ts";
import { Headline } from "../../parts/headline.tsx";
import { Move } from "../../parts/move.tsx";
import { useGlance } from "../../parts/notices.ts";
import { Panel } from "../../parts/panel.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import { discardRow, isDiscard, MoveName, MoveTable, type Row, Warnings } from "../move-table.tsx";
import { Outlook } from "../outlook.tsx";
import { useWords } from "./words.ts";

const FIRST_ROWS = 5;

interface Option {
  row: Row;
  outlook: riichi.RiichiOutlook | null;
  discard: riichi.RiichiDiscard | null;
}

/** Every discard and call, with the advised one first. */
function optionsOf({ discards, calls, opponents, action }: riichi.RiichiAdvice): Option[] {
  const thrown = discards.map((discard) => ({
    row: discardRow(discard, opponents),
    outlook: discard,
    discard,
  }));
  const called = calls.map(({ kind, meld, value, discard, outlook }) => {
    const move = meld?.replace(/^.*:/, `${kind}:`) ?? kind;
    const figures = discard ? discardRow(discard, opponents) : outlook;
    const row = { ...figures, move, value, discard: discard?.tile };
    return { row, outlook: discard ?? outlook, discard };
  });
  if (action === calls[0]?.kind) return [...called, ...thrown];
  return [...thrown.slice(0, 1), ...called, ...thrown.slice(1)];
}

interface Props {
  search: Asked<riichi.RiichiAdvice>;
  /** What to say while there is nothing to ask. */
  waiting: { headline?: string; note: string };
  onDiscard: (discard: riichi.RiichiDiscard) => void;
}

export function AdvicePanels({ search, waiting, onDiscard }: Props) {
  const words = useWords();
  const advice = search.shown;
  const [picked, setPicked] = useState<{ of?: object; at: number; showsAll?: boolean }>({ at: 0 });
  const { at, showsAll } = picked.of === advice ? picked : { at: 0, showsAll: false };
  const options = advice ? optionsOf(advice) : [];
  const rows = options.map(({ row }) => row);
  const [best, chosen] = [rows[0], options[at]];
  const outlook = chosen ? chosen.outlook : advice?.outlook;
  const discard = chosen?.discard;

  const source = useGlance<HTMLDivElement>(
    "advice",
    search.answer && best && (
      <>
        <MoveName {...best} inFull />
        <Warnings row={best} />
        <span class="caption">
          {words.columns.value} {aboutPoints(best.value)}
        </span>
      </>
    ),
  );

  function headline() {
    if (!advice) return search.status === "idle" ? waiting.headline : undefined;
    const action = words.moveNames[advice.action ?? ""];
    if (!action || !best) return words.shanten(advice.shanten);
    return isDiscard(best.move) ? words.tile(action, words.tileName(best.move)) : action;
  }

  return (
    <>
      <Panel title={words.title} search={search}>
        <div ref={source} class="spread verdict">
          <Headline text={headline()} />
          {discard && isDiscard(chosen.row.move) && (
            <Move
              meaning={JSON.stringify(discard)}
              onClick={search.answer && (() => onDiscard(discard))}
            >
              {words.moveNames[discard.riichi ? "riichi" : "discard"]} <Tile tile={discard.tile} />
            </Move>
          )}
        </div>
        {search.status === "idle" && <p class="note">{waiting.note}</p>}
        {search.refusal && <Problem text={explain(search.refusal, words)} />}
        {best && (
          <MoveTable
            rows={showsAll ? rows : rows.slice(0, FIRST_ROWS)}
            chosen={at}
            onChoose={(at) => setPicked({ of: advice, at, showsAll })}
          />
        )}
        {!showsAll && rows.length > FIRST_ROWS && (
          <button
            type="button"
            class="button"
            onClick={() => setPicked({ of: advice, at, showsAll: true })}
          >
            {words.showMore(rows.length - FIRST_ROWS)}
          </button>
        )}
        {advice?.outlook && !best && (
          <MoveTable rows={[{ ...advice.outlook, move: "" }]} hasDanger={false} />
        )}
        {advice && (
          <p class="note">
            {words.when(advice.turn, advice.draws)} {words.valueNote}
          </p>
        )}
      </Panel>
      {outlook && (
        <Panel title={chosen ? words.details : words.standing}>
          {chosen && <MoveName {...chosen.row} inFull />}
          <Outlook outlook={outlook} />
          {typeof discard?.other_value === "number" && (
            <p>{words.otherValue(discard.riichi, aboutPoints(discard.other_value))}</p>
          )}
        </Panel>
      )}
      {advice && <Opponents opponents={advice.opponents} discard={discard} />}
    </>
  );
}

interface OpponentsProps {
  opponents: riichi.Opponent[];
  discard?: riichi.RiichiDiscard | null;
}

function Opponents({ opponents, discard }: OpponentsProps) {
  const words = useWords();
  const columns = words.opponentColumns;
  return (
    <Panel title={words.opponents}>
      <table class="figures">
        <thead>
          <tr>
            <th>{columns.side}</th>
            <th>{columns.ready}</th>
            <th>{columns.cost}</th>
            {discard && (
              <th>
                <span class="move-name">
                  <Tile tile={discard.tile} /> {columns.danger}
                </span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {opponents.map(({ side, riichi, ready, cost }, at) => {
            const danger = discard?.dangers[at];
            return (
              <tr key={side}>
                <td>{words.sides[side]}</td>
                <td>
                  {riichi ? (
                    <span class="badge warning">{words.moveNames.riichi}</span>
                  ) : (
                    aboutChance(ready)
                  )}
                </td>
                <td>{aboutPoints(cost)}</td>
                {danger && (
                  <td>
                    {aboutChance(danger.danger, 1)}
                    <span class="caption">{words.safety[danger.safety]}</span>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}

import type { mahjong } from "paixing";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer.ts";
import { useQuickAnswer } from "../engine/use-quick-answer.ts";
import type { Update } from "../page.ts";
import { Headline } from "../parts/headline.tsx";
import { Move } from "../parts/move.tsx";
import { useGlance } from "../parts/notices.ts";
import { Panel } from "../parts/panel.tsx";
import { type OddsOptions, OddsPanel, readDraws } from "./odds.tsx";
import { type Outlook, OutlookList } from "./outlooks.tsx";
import { WHOLE } from "./size.ts";
import { Tile } from "./tile.tsx";
import { useWords } from "./words.ts";

/** Without detours, the chances of a hand this near to ready take about a millisecond. */
const MOST_QUICK_SHANTEN = 2;

interface Props {
  position: object | null;
  /** The tiles in the hand, with three for each meld. */
  size: number;
  options: OddsOptions;
  onOptions: Update<OddsOptions>;
  /** What to say while there is nothing to ask. */
  prompt: string;
  onDiscard: (tile: string) => void;
}

const outlooksOf = (analysis?: mahjong.Analysis): Outlook[] =>
  analysis ? (analysis.discards ?? [analysis]) : [];

export function AnalysisPanels({ position, size, options, onOptions, prompt, onDiscard }: Props) {
  const words = useWords();
  const draws = readDraws(options.draws);
  const detours = options.detours === "auto" ? null : Number(options.detours);
  // The table comes at once. The same analysis with chances may follow, and ranks it anew.
  const table = useQuickAnswer("mahjong.analyze", position).answer;
  const odds = useAnswer(
    "mahjong.analyze",
    table && draws ? { ...position, draws, detours, time_limit: Number.MAX_VALUE } : null,
    { mayBeQuick: detours === 0 && table && table.shanten <= MOST_QUICK_SHANTEN },
  );
  const [picked, setPicked] = useState<{ of?: mahjong.Analysis; tile?: string }>({});
  const analysis = odds.answer ?? table;
  const outlooks = outlooksOf(analysis);
  const pickedTile = picked.of === table ? picked.tile : undefined;
  const chosen = outlooks.find(({ tile }) => tile === pickedTile) ?? outlooks[0];
  const discard = chosen?.tile;

  // The library assumes that a short hand has melded the rest, but here it is usually half entered.
  const isShort = position !== null && size < WHOLE;
  const shanten = analysis && words.shanten(analysis.shanten);
  const best = !isShort && analysis?.shanten !== -1 && outlooks[0]?.tile;
  const source = useGlance<HTMLDivElement>(
    "advice",
    best && (
      <>
        {shanten} · {words.discard} <Tile tile={best} />
      </>
    ),
  );

  return (
    <>
      <Panel title={words.analysis}>
        {!position && <p class="prompt">{prompt}</p>}
        <div ref={source} class="spread verdict">
          <Headline text={isShort ? words.tilesSoFar(size, WHOLE) : shanten} />
          {discard && (
            <Move meaning={`${analysis?.hand} ${discard}`} onClick={() => onDiscard(discard)}>
              {words.discard} <Tile tile={discard} />
            </Move>
          )}
        </div>
        {isShort && <p class="note">{analysis ? words.ifMelded : words.addMore}</p>}
        {analysis && !isShort && <Forms forms={analysis.forms} />}
        {analysis && (
          <OutlookList
            outlooks={outlooks}
            chosen={chosen}
            draws={draws}
            isEstimate={analysis.exact === false}
            onChoose={(tile) => setPicked({ of: table, tile })}
          />
        )}
      </Panel>
      {chosen && (
        <OddsPanel outlook={chosen} search={odds} options={options} onOptions={onOptions} />
      )}
    </>
  );
}

function Forms({ forms }: Pick<mahjong.Analysis, "forms">) {
  const words = useWords();
  return (
    <ul class="forms note">
      {Object.entries(forms).map(
        ([form, shanten]) =>
          shanten !== null && (
            <li key={form}>
              {words.forms[form as keyof mahjong.Forms]} <b>{shanten}</b>
            </li>
          ),
      )}
    </ul>
  );
}

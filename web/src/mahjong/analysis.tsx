import { useState } from "preact/hooks";
import type { Analysis, HandForm, Outlook } from "../engine/types.ts";
import type { Asked } from "../engine/use-answer.ts";
import { Headline } from "../parts/headline.tsx";
import { Panel } from "../parts/panel.tsx";
import { useWords } from "../words/index.ts";
import { Chart } from "./chart.tsx";
import { OutlookTable } from "./outlooks.tsx";
import { Tile } from "./tile.tsx";

interface Props {
  table: Asked<Analysis>;
  /** The same analysis with chances, which also rank the discards. */
  odds: Asked<Analysis>;
  draws: number | null;
  /** What to say while there is nothing to ask. */
  prompt: string;
  onDiscard: (tile: string) => void;
}

const outlooksOf = (analysis?: Analysis): Outlook[] =>
  analysis ? ("discards" in analysis ? analysis.discards : [analysis]) : [];

export function AnalysisPanels({ table, odds, draws, prompt, onDiscard }: Props) {
  const words = useWords();
  const [picked, setPicked] = useState<{ of?: Analysis; tile?: string }>({});
  const analysis = odds.answer ?? table.shown;
  const outlooks = outlooksOf(analysis);
  const pickedTile = picked.of === table.shown ? picked.tile : undefined;
  const chosen = outlooks.find(({ tile }) => tile === pickedTile) ?? outlooks[0];
  const tile = chosen?.tile;

  return (
    <>
      <Panel title={words.analysis} search={table}>
        {table.status === "idle" && <p class="prompt">{prompt}</p>}
        {/* A hand passes through such sizes as it is tapped in, so this is no error. */}
        {table.refusal && <p class="prompt">{table.refusal[words.lang]}</p>}
        <div class="spread">
          <Headline text={analysis && words.shanten(analysis.shanten)} />
          {analysis && <Forms forms={analysis.forms} />}
        </div>
        {analysis && (
          <OutlookTable
            outlooks={outlooks}
            chosen={chosen}
            draws={draws}
            onChoose={(tile) => setPicked({ of: table.shown, tile })}
          />
        )}
      </Panel>
      {chosen && draws && !odds.refusal && (
        <Panel title={words.chart} search={odds}>
          {tile && (
            <div class="spread">
              <p class="inline-tiles">
                {words.afterDiscard} <Tile tile={tile} />
              </p>
              <button type="button" class="button" onClick={() => onDiscard(tile)}>
                {words.throwTile(words.tileName(tile))}
              </button>
            </div>
          )}
          <div class="chart-space">
            {chosen.win === null && <p class="prompt">{words.notRated}</p>}
            {chosen.win_by_draw && chosen.ready_by_draw && (
              <Chart win={chosen.win_by_draw} ready={chosen.ready_by_draw} />
            )}
          </div>
          <p class="note">{words.oddsNote}</p>
        </Panel>
      )}
    </>
  );
}

function Forms({ forms }: Pick<Analysis, "forms">) {
  const words = useWords();
  return (
    <ul class="forms note">
      {Object.entries(forms).map(
        ([form, shanten]) =>
          shanten !== null && (
            <li key={form}>
              {words.forms[form as HandForm]} <b>{shanten}</b>
            </li>
          ),
      )}
    </ul>
  );
}

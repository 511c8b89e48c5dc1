import type { mahjong } from "paixing";
import type { Asked } from "../engine/use-answer.ts";
import type { Update } from "../page.ts";
import { Panel } from "../parts/panel.tsx";
import { explain } from "../parts/problem.tsx";
import { Segmented } from "../parts/segmented.tsx";
import { TextInput } from "../parts/text-input.tsx";
import { Chart } from "./chart.tsx";
import { OPTIONS } from "./entry.ts";
import type { Outlook } from "./outlooks.tsx";
import { Tile } from "./tile.tsx";
import { useWords } from "./words.ts";

export type OddsOptions = Record<"draws" | "detours", string>;

/** The number in a text, in digits of either width. The library refuses too many draws. */
export function readDraws(text: string) {
  const digits = text.normalize("NFKC").trim();
  return /^\d{1,6}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

interface Props {
  outlook: Outlook;
  search: Asked<mahjong.Analysis>;
  options: OddsOptions;
  onOptions: Update<OddsOptions>;
}

export function OddsPanel({ outlook, search, options, onOptions }: Props) {
  const words = useWords();
  const { tile, win, win_by_draw, ready_by_draw } = outlook;
  const refusal = search.refusal && explain(search.refusal, words);
  return (
    <Panel title={words.chart} search={search}>
      {tile && (
        <p class="inline-tiles">
          {words.afterDiscard} <Tile tile={tile} />
        </p>
      )}
      <div class="chart-space">
        {win === null && <p class="prompt">{words.notRated}</p>}
        {win_by_draw && ready_by_draw && <Chart win={win_by_draw} ready={ready_by_draw} />}
      </div>
      <div class="spread">
        <div class="option">
          <span>{words.draws}</span>
          <TextInput
            label={words.draws}
            inputMode="numeric"
            value={options.draws}
            error={readDraws(options.draws) ? refusal : words.badDraws}
            isUnfinished={options.draws === ""}
            onChange={(draws) => onOptions({ draws }, "typed")}
          />
        </div>
        <Segmented
          label={words.detours}
          options={OPTIONS.detours}
          value={options.detours}
          name={(detours) => (detours === "auto" ? words.autoDetours : detours)}
          onChange={(detours) => onOptions({ detours })}
        />
      </div>
      <p class="note">
        {search.answer?.exact === false && words.estimates} {words.oddsNote} {words.detoursNote}
      </p>
    </Panel>
  );
}

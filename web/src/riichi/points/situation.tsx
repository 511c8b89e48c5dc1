import { itemsOf, listOf } from "../../list.ts";
import { Tile } from "../../mahjong/tile.tsx";
import type { Update } from "../../page.ts";
import { Segmented } from "../../parts/segmented.tsx";
import { CountOption, More, RuleOptions, Winds } from "../table-options.tsx";
import { OPTIONS, type State } from "./entry.ts";
import { useWords } from "./words.ts";

const COUNTS = ["honba", "sticks"] as const;

interface Props {
  state: State;
  update: Update<State>;
  /** The tiles that the hand may have won on. */
  tiles: string[];
}

/** How the hand was won, and at what table. */
export function Situation({ state, update, tiles }: Props) {
  const words = useWords();
  const flags = itemsOf(state.flags);
  const toggled = (flag: string) =>
    listOf(flags.includes(flag) ? flags.filter((other) => other !== flag) : [...flags, flag]);
  const hasMore = state.flags || state.honba || state.sticks || state.players === "3";

  return (
    <>
      {tiles[0] && (
        <div class="winning-tile">
          <Segmented
            label={words.winningTile}
            options={tiles}
            value={state.win}
            name={(tile) => <Tile tile={tile} />}
            onChange={(win) => update({ win })}
          />
        </div>
      )}
      <Segmented
        label={words.by}
        options={OPTIONS.by}
        value={state.by}
        name={(by) => words.moveNames[by]}
        onChange={(by) => update({ by })}
      />
      <Segmented
        label={`${words.moveNames.riichi}`}
        options={OPTIONS.riichi}
        value={state.riichi}
        name={(riichi) => words.riichiNames[riichi]}
        onChange={(riichi) => update({ riichi })}
      />
      <Winds state={state} onChange={update} />
      <More isChanged={Boolean(hasMore || state.rules !== "tenhou")}>
        <fieldset class="toggles narrow">
          <legend>{words.luck}</legend>
          {Object.entries(words.flags).map(([flag, name]) => (
            <label key={flag}>
              <input
                type="checkbox"
                checked={flags.includes(flag)}
                onChange={() => update({ flags: toggled(flag) })}
              />
              {name}
            </label>
          ))}
        </fieldset>
        {COUNTS.map((key) => (
          <CountOption
            key={key}
            label={words.counts[key]}
            placeholder="0"
            value={state[key]}
            advice={words.badCount}
            onChange={(text) => update({ [key]: text }, "typed")}
          />
        ))}
        <RuleOptions state={state} onChange={update} />
      </More>
    </>
  );
}

import type { riichi } from "paixing";
import { dealTiles } from "paixing/editor";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { sizeOf, WHOLE } from "../../mahjong/size.ts";
import { DoraContext } from "../../mahjong/tile.tsx";
import type { PageProps, Update } from "../../page.ts";
import { Editor, type Row } from "../../parts/editor.tsx";
import { SearchStatus } from "../../parts/panel.tsx";
import { Segmented } from "../../parts/segmented.tsx";
import { MELD_KINDS, TapPicker } from "../melds.tsx";
import { CountOption, More, RuleOptions, Winds } from "../table-options.tsx";
import { readCount, tableRequest } from "../table-state.ts";
import { NO_TILES, SIDES, type State } from "./entry.ts";
import { type Adds, type Name, RIVER_LOOK, RIVERS, readForm, withWord } from "./form.tsx";
import { AdvicePanels } from "./panels.tsx";
import { useWords } from "./words.ts";
import "./advice.css";

const DISCARDS: Adds[] = ["discard", "riichi"];
const SHOWN = [...DISCARDS, ...MELD_KINDS];

/** For each row that has a choice, what a tap can add to it. The first is the usual one. */
const ADDS: Partial<Record<Name, Adds[]>> = {
  melds: MELD_KINDS,
  river: DISCARDS,
  right: SHOWN,
  across: SHOWN,
  left: SHOWN,
};

export function Page({ state, update, isExample }: PageProps<State>) {
  const words = useWords();
  const [target, setTarget] = useState<Name>("hand");
  const [picked, setPicked] = useState<Adds>();
  const kinds = ADDS[target];
  const adds = kinds?.find((kind) => kind === picked) ?? kinds?.[0] ?? "discard";
  const table = tableRequest(state);
  const editing = { players: table.players, target, adds };

  const { hand, melds, indicators, call, river, right, across, left } = state;
  const rivers = useAnswer("rivers", { call, river, right, across, left });
  const form = readForm(state, editing, rivers.shown, rivers.status === "done");
  const size = sizeOf([...form.fields.hand, ...form.fields.melds]);
  const turn = readCount(state.turn);
  const isSound = !form.refusals[0] && turn !== undefined;
  const request = {
    ...{ hand, melds, indicators, call, river, right, across, left },
    ...table,
    discarder: call.trim() ? state.from : null,
    turn: turn || null,
  };
  const search = useAnswer("riichi.advise", isSound && size >= WHOLE ? request : null);

  const edit: Update<State> = (change, how) => {
    // A river has one riichi and few melds, so the next tap is a plain discard again.
    if (target !== "melds") setPicked(undefined);
    update(change, how);
  };

  function deal() {
    const [hand, indicators] = dealTiles([WHOLE + 1, 1], table.players);
    update({ ...NO_TILES, hand, indicators, turn: "" });
  }

  function discard({ tile, riichi }: riichi.RiichiDiscard) {
    const held = form.fields.hand.find(({ faces }) => faces.join() === tile);
    const word = riichi ? `riichi:${tile}` : tile;
    update({ hand: held?.without, river: withWord(river, word), turn: turn ? `${turn + 1}` : "" });
    setTarget("hand");
  }

  const offeredBy = call && (
    <Segmented
      label={words.from}
      options={SIDES}
      value={state.from}
      name={(side) => words.sides[side]}
      onChange={(from) => update({ from })}
    />
  );
  const picker = kinds && <TapPicker kinds={kinds} value={adds} onChange={setPicked} />;
  const row = (name: Name, label: string, example: string): Row<Name> => ({
    name,
    label,
    example,
    extra: name === "call" ? offeredBy : name === target && picker,
  });
  const riverExamples = { call: "5z", river: "1z 9m" } as Partial<Record<Name, string>>;

  return (
    <DoraContext.Provider value={form.dora.join("")}>
      <Editor<Name>
        look={RIVER_LOOK}
        rows={[
          row("hand", words.fields.hand, "123789m2399p456s1z"),
          row("melds", words.fields.melds, "123m 555z"),
          row("indicators", words.fields.indicators, "4s"),
          ...RIVERS.filter((name) => name !== "across" || table.players === 4 || across).map(
            (name) => row(name, words.rivers[name], riverExamples[name] ?? "9m riichi:5p 2s"),
          ),
        ]}
        texts={state}
        {...{ form, isExample, target }}
        read={(texts) => readForm({ ...NO_TILES, ...texts }, editing)}
        onTarget={setTarget}
        onChange={edit}
        onDeal={deal}
      >
        <SearchStatus search={rivers} />
        <p class="note">{words.riversNote}</p>
        <Winds state={state} onChange={update} />
        <More isChanged={Boolean(state.turn) || state.players === "3" || state.rules !== "tenhou"}>
          <CountOption
            label={words.turn}
            placeholder={words.byRivers}
            value={state.turn}
            advice={words.badTurn}
            onChange={(turn) => update({ turn }, "typed")}
          />
          <RuleOptions state={state} onChange={update} />
        </More>
      </Editor>
      <div class="answers pinned">
        <AdvicePanels
          search={search}
          waiting={{
            headline: isSound && size ? words.tilesSoFar(size) : undefined,
            note: isSound ? (size ? words.addMore : words.needTiles) : words.fixFirst,
          }}
          onDiscard={discard}
        />
      </div>
    </DoraContext.Provider>
  );
}

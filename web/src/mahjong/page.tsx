import { dealTiles, readTiles } from "paixing/editor";
import { useState } from "preact/hooks";
import type { PageProps } from "../page.ts";
import { Editor } from "../parts/editor.tsx";
import { Segmented } from "../parts/segmented.tsx";
import { AnalysisPanels } from "./analysis.tsx";
import { OPTIONS, type State } from "./entry.ts";
import { sizeOf } from "./size.ts";
import { TargetsPanel } from "./targets.tsx";
import { DoraContext, kindOf, TILE_LOOK } from "./tile.tsx";
import { useWords } from "./words.ts";

const EXAMPLES = {
  hand: "123m456p789s1122z",
  melds: "123m 555z",
  seen: "19m 5p ESW",
  dora: "5s",
  indicators: "4s",
};
type Name = keyof typeof EXAMPLES;
const NAMES = Object.keys(EXAMPLES) as Name[];
const MELD_KINDS = ["run", "triplet", "kong"] as const;

export function Page({ state, update, isExample }: PageProps<State>) {
  const words = useWords();
  const [target, setTarget] = useState<Name>("hand");
  const [meldKind, setMeldKind] = useState<(typeof MELD_KINDS)[number]>("triplet");
  const { draws, detours, players, ...texts } = state;
  const position = { ...texts, players: Number(players) };
  const read = (texts: Record<Name, string>) =>
    readTiles<Name>({ ...position, ...texts }, target === "melds" ? meldKind : target);
  const form = read(texts);
  const size = sizeOf([...form.fields.hand, ...form.fields.melds]);
  const isSound = form.refusals.length === 0;

  function deal() {
    const [hand, indicators] = dealTiles([14, 1], position.players);
    update({ hand, indicators, melds: "", seen: "", dora: "" });
  }

  /** Moves a tile from the hand to the seen tiles. */
  function discard(tile: string) {
    const held = form.fields.hand.find(({ faces }) => kindOf(faces.join()) === tile);
    const hand = held?.without;
    const { keys } = readTiles({ ...position, hand }, "seen");
    const seen = keys.find((key) => key.face === held?.faces[0])?.text;
    if (seen) update({ hand, seen });
    setTarget("hand");
  }

  const meldPicker = (
    <Segmented
      label={words.meldKind}
      options={MELD_KINDS}
      value={meldKind}
      name={(kind) => words.meldKinds[kind]}
      onChange={setMeldKind}
    />
  );

  return (
    <DoraContext.Provider value={form.dora.join("")}>
      <Editor
        look={TILE_LOOK}
        rows={NAMES.map((name) => ({
          name,
          label: words.fields[name],
          example: EXAMPLES[name],
          extra: name === "melds" && target === name && meldPicker,
        }))}
        texts={state}
        form={form}
        read={read}
        isExample={isExample}
        target={target}
        onTarget={setTarget}
        onChange={update}
        onDeal={deal}
      >
        <Segmented
          label={words.players}
          options={OPTIONS.players}
          value={players}
          onChange={(players) => update({ players })}
        />
        <p class="note">{words.marksNote}</p>
      </Editor>
      <div class="answers">
        <AnalysisPanels
          position={isSound && form.fields.hand.length ? position : null}
          size={size}
          options={{ draws, detours }}
          onOptions={update}
          prompt={isSound ? words.needTiles : words.fixFirst}
          onDiscard={discard}
        />
        <TargetsPanel position={isSound ? position : null} />
      </div>
    </DoraContext.Provider>
  );
}

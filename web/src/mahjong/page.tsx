import { useMemo, useState } from "preact/hooks";
import { dealTiles, readTiles } from "../engine/library.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { OPTIONS, type PageProps } from "../pages.ts";
import { Editor } from "../parts/editor.tsx";
import { Segmented } from "../parts/segmented.tsx";
import { TextInput } from "../parts/text-input.tsx";
import { useWords } from "../words/index.ts";
import { AnalysisPanels } from "./analysis.tsx";
import { TargetsPanel } from "./targets.tsx";
import { TILE_LOOK } from "./tile.tsx";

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

/** The number in a text, in digits of either width, if it is short enough to be one of draws. */
function readDraws(text: string) {
  const digits = text.normalize("NFKC").trim();
  return /^\d{1,6}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

export function MahjongPage({ state, update }: PageProps<"mahjong">) {
  const words = useWords();
  const [target, setTarget] = useState<Name>("hand");
  const [meldKind, setMeldKind] = useState<(typeof MELD_KINDS)[number]>("triplet");
  const position = useMemo(() => {
    const { hand, melds, seen, dora, indicators, players } = state;
    return { hand, melds, seen, dora, indicators, players: Number(players) };
  }, [state]);
  const adding = target === "melds" ? meldKind : target;
  const form = useMemo(() => readTiles<Name>(position, adding), [position, adding]);

  const isSound = form.refusals.length === 0;
  const draws = readDraws(state.draws);
  const request = isSound && form.fields.hand.length ? position : null;
  // The table comes at once, and the odds follow when they are ready.
  const table = useAnswer("analyze", request);
  const odds = useAnswer(
    "analyze",
    table.answer && draws ? { ...request, draws, detours: Number(state.detours) } : null,
  );

  function deal() {
    const [hand, indicators] = dealTiles([14, 1], position.players);
    update({ hand, indicators, melds: "", seen: "", dora: "" });
  }

  /** Moves a tile from the hand to the seen tiles. */
  function discard(tile: string) {
    const hand = form.fields.hand.find((piece) => piece.faces[0] === tile)?.without;
    const seen = readTiles({ ...position, hand }, "seen").keys.find(
      (key) => key.face === tile,
    )?.text;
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
  const pick = (name: "players" | "detours") => (
    <Segmented
      label={words[name]}
      options={OPTIONS[name]}
      value={state[name]}
      onChange={(value) => update({ [name]: value })}
    />
  );

  return (
    <>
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
        target={target}
        onTarget={setTarget}
        onChange={update}
        onDeal={deal}
      >
        {pick("players")}
        <div class="option">
          <span>{words.draws}</span>
          <TextInput
            label={words.draws}
            inputMode="numeric"
            value={state.draws}
            error={draws ? odds.refusal?.[words.lang] : words.badDraws}
            onChange={(draws) => update({ draws })}
          />
        </div>
        {pick("detours")}
        <p class="note">{words.detoursNote}</p>
      </Editor>
      <div class="answers">
        <AnalysisPanels
          table={table}
          odds={odds}
          draws={draws}
          prompt={isSound ? words.needTiles : words.fixFirst}
          onDiscard={discard}
        />
        <TargetsPanel position={isSound ? position : null} />
      </div>
    </>
  );
}

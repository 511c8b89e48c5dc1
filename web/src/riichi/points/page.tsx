import { mahjong, type riichi } from "paixing";
import { dealTiles, type FormOf, readTiles } from "paixing/editor";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { itemsOf } from "../../list.ts";
import { sizeOf, WHOLE } from "../../mahjong/size.ts";
import { DoraContext, kindOf, TILE_LOOK } from "../../mahjong/tile.tsx";
import type { PageProps, Update } from "../../page.ts";
import { Editor } from "../../parts/editor.tsx";
import { Headline } from "../../parts/headline.tsx";
import { Panel } from "../../parts/panel.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import { MELD_KINDS, type MeldKind, readForMeld, TapPicker } from "../melds.tsx";
import { readCount, tableRequest } from "../table-state.ts";
import type { State } from "./entry.ts";
import { Situation } from "./situation.tsx";
import { Breakdown, rankOf, Waits } from "./value.tsx";
import { useWords, type Words } from "./words.ts";
import "./points.css";

type Name = "hand" | "melds" | "indicators" | "ura";

/** The library's form has no row for ura indicators, so they are read as its seen tiles. */
function readForm(texts: Record<Name, string>, players: number, adds: Name, kind: MeldKind) {
  const { hand, melds, indicators, ura } = texts;
  const position = { hand, melds, indicators, seen: ura, players };
  const form =
    adds === "melds"
      ? readForMeld<Name | "seen">(position, kind)
      : readTiles<Name | "seen">(position, adds === "ura" ? "seen" : adds);
  return {
    ...form,
    fields: { ...form.fields, ura: form.fields.seen },
    refusals: form.refusals.map((one) => (one.field === "seen" ? { ...one, field: "ura" } : one)),
  } satisfies FormOf<Name>;
}

export function Page({ state, update, isExample }: PageProps<State>) {
  const words = useWords();
  const [target, setTarget] = useState<Name>("hand");
  const [kind, setKind] = useState<MeldKind>("pon");
  const table = tableRequest(state);
  const read = (texts: Record<Name, string>) => readForm(texts, table.players, target, kind);
  const form = read(state);
  const size = sizeOf([...form.fields.hand, ...form.fields.melds]);
  const loose = form.fields.hand.flatMap(({ faces }) => (faces[1] ? [] : faces));
  const tiles = size > WHOLE ? [...new Set(loose)] : [];
  const win = tiles.find((tile) => tile === state.win);
  const [honba, sticks] = [readCount(state.honba), readCount(state.sticks)];
  const isSound = !form.refusals[0] && honba !== undefined && sticks !== undefined;

  const { hand, melds, indicators, ura } = state;
  // A ready hand is valued both ways.
  const isTsumo = state.by === "tsumo" && size > WHOLE;
  const flags = [...itemsOf(state.flags), state.riichi, isTsumo && "tsumo"].filter(Boolean);
  const search = useAnswer(
    "riichi.score",
    isSound && size >= WHOLE
      ? { hand, melds, indicators, ura, win, flags, honba, sticks, ...table }
      : null,
  );
  const { shown: score, refusal } = search;
  const needsTile = refusal?.code === "no-winning-tile";

  /** The tile that was tapped last is the winning one, until another is picked. */
  const edit: Update<State> = (change, how) => {
    const isHand = change.hand !== undefined && !change.melds;
    const tapped = form.keys.find(({ text }) => text === change.hand)?.face;
    update(isHand ? { ...change, win: tapped ?? "" } : change, how);
  };

  /** A winning hand near a random one. */
  function deal() {
    const [dealt = "", indicators] = dealTiles([WHOLE + 1, 1], table.players);
    const [best] = mahjong.best(dealt, { indicators, players: table.players as 3 | 4 }).hands;
    update({ hand: best?.tiles, melds: "", indicators, ura: "", win: best?.draw[0] });
  }

  function winOn(win: string, by: string) {
    const { keys } = readForm(state, table.players, "hand", kind);
    update({ hand: keys.find(({ face }) => face === win)?.text ?? undefined, win, by });
  }

  function headline() {
    if (needsTile) return words.whichTile;
    if (isSound && size > 0 && size < WHOLE) return words.tilesSoFar(size);
    return score && summary(score, words);
  }

  const picker = <TapPicker kinds={MELD_KINDS} value={kind} onChange={setKind} />;
  return (
    <DoraContext.Provider value={form.dora.join("")}>
      <Editor<Name>
        look={TILE_LOOK}
        rows={[
          { name: "hand", label: words.fields.hand, example: "678m112233p23405s" },
          {
            name: "melds",
            label: words.fields.melds,
            example: "123m ankan:9999s",
            extra: target === "melds" && picker,
          },
          { name: "indicators", label: words.fields.indicators, example: "4s" },
          { name: "ura", label: words.ura, example: "7p" },
        ]}
        texts={state}
        {...{ form, read, isExample, target }}
        onTarget={setTarget}
        onChange={edit}
        onDeal={deal}
      >
        <Situation state={state} update={update} tiles={tiles} />
      </Editor>
      <div class="answers pinned">
        <Panel title={words.title} search={search}>
          <Headline text={headline()} wins={score?.no_yaku ? false : undefined} />
          {!isSound && <p class="prompt">{words.fixFirst}</p>}
          {isSound && size < WHOLE && <p class="note">{size ? words.addMore : words.needTiles}</p>}
          {needsTile && <p class="note">{words.pickTile}</p>}
          {refusal && !needsTile && <Problem text={explain(refusal, words)} />}
          {score &&
            (score.waits ? (
              <Waits waits={score.waits} onPick={winOn} />
            ) : (
              <Breakdown score={score} />
            ))}
        </Panel>
      </div>
    </DoraContext.Provider>
  );
}

function summary(score: riichi.RiichiScore, words: Words) {
  if (score.waits) return words.readyOn(new Set(score.waits.map(({ tile }) => kindOf(tile))).size);
  return score.no_yaku ? words.noYaku : `${words.points(score.points)} · ${rankOf(score, words)}`;
}

// The editor's form: the hand's rows, which are read at once, and the rivers, which a worker reads.

import { type Form, type FormOf, type Key, readTiles } from "paixing/editor";
import { sizeOf, WHOLE } from "../../mahjong/size.ts";
import { TILE_LOOK, Tile } from "../../mahjong/tile.tsx";
import type { Look } from "../../parts/field.tsx";
import { type MeldKind, readForMeld } from "../melds.tsx";
import { facesIn } from "../tiles.tsx";
import { NO_RIVERS, type NO_TILES } from "./entry.ts";

type Texts = typeof NO_TILES;
export type Name = keyof Texts;
type River = keyof typeof NO_RIVERS;
export const RIVERS = Object.keys(NO_RIVERS) as River[];

/** What a tap adds to a row. */
export type Adds = "discard" | "riichi" | MeldKind;

const tileOf = (face: string) => facesIn(face)[0] ?? "";
const isRiichi = (face: string) => face.startsWith("riichi");

/** A discard's face has its marks, and the one that declared riichi lies on its side. */
export const RIVER_LOOK: Look = {
  ...TILE_LOOK,
  style: "tiles long",
  name: (face, words) => words.tileName(tileOf(face)),
  draw: (face) =>
    isRiichi(face) ? (
      <span class="sideways">
        <Tile tile={tileOf(face)} />
      </span>
    ) : (
      <Tile tile={tileOf(face)} />
    ),
};

export const withWord = (text: string, word: string) => `${text} ${word}`.trim();

interface Editing {
  players: number;
  target: Name;
  adds: Adds;
}

/** `rivers` is the worker's latest reading, which has yet to catch up unless `isCurrent`. */
export function readForm(
  texts: Texts,
  { players, target, adds }: Editing,
  rivers?: Form,
  isCurrent = false,
): FormOf<Name> {
  const piecesOf = (name: River) =>
    (rivers?.fields[name] ?? []).map((piece) =>
      isCurrent ? piece : { ...piece, without: texts[name] },
    );
  // A tile that is on offer, or was called, may be in another row too.
  const seen = RIVERS.filter((name) => name !== "call")
    .flatMap((name) => piecesOf(name).flatMap(({ faces }) => faces))
    .filter((face) => !face.endsWith("^"))
    .map(tileOf)
    .join(" ");
  const { hand, melds, indicators } = texts;
  const position = { hand, melds, indicators, seen, players };
  const isRiver = target in NO_RIVERS;
  const form =
    target === "melds"
      ? readForMeld<Name>(position, adds as MeldKind)
      : readTiles<Name>(position, isRiver ? "seen" : target);

  const isMeld = adds !== "discard" && adds !== "riichi";
  const meldKeys = isRiver && isMeld ? readForMeld({ hand: "", players }, adds).keys : undefined;
  function riverKey(key: Key, at: number) {
    if (target === "call") return { ...key, text: key.face };
    const word = meldKeys
      ? meldKeys[at]?.text
      : adds === "riichi"
        ? `riichi:${key.face}`
        : key.face;
    return { ...key, text: key.text && word ? withWord(texts[target], word) : null };
  }

  // A hand in riichi may discard only the tile that it has drawn, so that one is marked.
  const isDrawing =
    target === "hand" &&
    sizeOf([...form.fields.hand, ...form.fields.melds]) === WHOLE &&
    piecesOf("river").some(({ faces }) => isRiichi(faces.join()));
  const handKey = (key: Key) =>
    isDrawing && key.text ? { ...key, text: `${hand}+${key.face}` } : key;

  const blamed = form.refusals.map((one) =>
    one.field === "seen" ? { ...one, field: target } : one,
  );
  return {
    ...form,
    fields: { ...form.fields, ...Object.fromEntries(RIVERS.map((name) => [name, piecesOf(name)])) },
    refusals: [...blamed, ...(rivers?.refusals ?? [])],
    keys: form.keys.map(isRiver ? riverKey : handKey),
  };
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { installArt } from "../art/install.ts";
import { TILE_FACES } from "../art/tile-faces.ts";
import type { Look } from "../parts/field.tsx";
import { useWords } from "../words/index.ts";

installArt(TILE_FACES, [60, 80], (name) => `.tile[data-face="${name}"]`);

/** The kinds that are dora, written end to end. Every tile under it that is one is marked. */
export const DoraContext = createContext("");

/** The kind of a tile, which for a red five is the five. */
export const kindOf = (face: string) => face.replace("0", "5");

export const TILE_LOOK: Look = {
  style: "tiles",
  columns: 9,
  name: (tile, words) => words.tileName(tile),
  draw: (tile) => <Tile tile={tile} />,
};

interface Props {
  tile: string;
  /** Its unseen copies, to show under it. */
  left?: number;
  /** Why it stands out, if it does. */
  mark?: string;
}

export function Tile({ tile, left, mark }: Props) {
  const words = useWords();
  const isDora = useContext(DoraContext).includes(kindOf(tile));
  const name = words.tileName(tile);
  const marked = mark ? `${name} (${mark})` : name;
  return (
    <span
      class="tile"
      role="img"
      aria-label={left === undefined ? marked : words.copiesLeft(name, left)}
      title={isDora ? words.fields.dora : undefined}
      data-face={tile}
      data-left={left}
      data-dora={isDora || undefined}
      data-missing={mark ? true : undefined}
    />
  );
}

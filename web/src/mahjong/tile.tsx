import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { installArt } from "../art/install.ts";
import { TILE_FACES } from "../art/tile-faces.ts";
import type { Look } from "../parts/field.tsx";
import { useWords } from "../words/index.ts";

installArt(TILE_FACES, [60, 80], (name) => `.tile[data-face="${name}"]`);

/** The kinds that are dora, as one string such as `5s7z`. Tiles of those kinds are marked. */
export const DoraContext = createContext("");

/** The kind of a tile, which for a red five is the five. */
export const kindOf = (face: string) => face.replace("0", "5");

export const TILE_LOOK: Look = {
  style: "tiles",
  columns: 9,
  name: (tile, words) => words.tileName(tile),
  draw: (tile) => <Tile tile={tile} />,
};

function drawTile(tile: string, label: string, dora: string, more: object) {
  const isDora = dora.includes(kindOf(tile)) || undefined;
  return (
    <span
      class="tile"
      role="img"
      aria-label={label}
      data-face={tile}
      data-dora={isDora}
      {...more}
    />
  );
}

interface Props {
  tile: string;
  /** Why it stands out, if it does. */
  mark?: string;
}

export function Tile({ tile, mark }: Props) {
  const name = useWords().tileName(tile);
  const dora = useContext(DoraContext);
  return drawTile(tile, mark ? `${name} (${mark})` : name, dora, { "data-missing": mark && true });
}

/** Kinds, each over its unseen copies. A table has well over a hundred, so each is a plain element. */
export function CountedTiles({ copies }: { copies: Record<string, number> }) {
  const words = useWords();
  const dora = useContext(DoraContext);
  return (
    <div class="counted">
      {Object.entries(copies).map(([tile, left]) => {
        const label = words.copiesLeft(words.tileName(tile), left);
        return drawTile(tile, label, dora, { "data-left": left, children: left });
      })}
    </div>
  );
}

import type { Look } from "../parts/field.tsx";
import { useWords } from "../words/index.ts";

export const TILE_LOOK: Look = {
  style: "tiles",
  columns: 9,
  name: (tile, words) => words.tileName(tile),
  draw: (tile) => <span class="tile" data-face={tile} />,
};

interface Props {
  tile: string;
  /** Its unseen copies, to show under it. */
  left?: number;
  isMissing?: boolean;
}

export function Tile({ tile, left, isMissing }: Props) {
  const words = useWords();
  const name = words.tileName(tile);
  const marked = isMissing ? `${name} (${words.toDraw})` : name;
  return (
    <span
      class="tile"
      role="img"
      aria-label={left === undefined ? marked : words.copiesLeft(name, left)}
      data-face={tile}
      data-left={left}
      data-missing={isMissing}
    />
  );
}

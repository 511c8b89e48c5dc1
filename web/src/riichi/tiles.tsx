import { Tile } from "../mahjong/tile.tsx";
import "./riichi.css";

/** The tiles of a text that the library wrote, such as `pon:055m`. */
export const facesIn = (text: string) =>
  [...text.matchAll(/(\d+)([mpsz])/g)].flatMap(([, numbers = "", suit]) =>
    [...numbers].map((number) => number + suit),
  );

/** Tiles side by side. A closed kan shows the backs of its outer two. */
export function Tiles({ text }: { text: string }) {
  return (
    <span class="tile-run" data-closed={text.includes("ankan")}>
      {facesIn(text).map((tile, at) => (
        <Tile key={at} tile={tile} />
      ))}
    </span>
  );
}

import type { riichi } from "paixing";
import { Tile } from "../../mahjong/tile.tsx";
import { Tiles } from "../tiles.tsx";
import { playerName, roundName, useWords } from "./words.ts";

/** Discards lie in rows of six, and the third row takes all the rest. */
const ROWS = [[0, 6], [6, 12], [12]];

interface Props {
  decision: riichi.ReviewedDecision;
  names: string[];
}

/** What the seat could see when it chose. */
export function Table({ decision: { table, round }, names }: Props) {
  const words = useWords();
  return (
    <>
      <div class="mat">
        <div class="mat-centre">
          <b>{roundName(round, words)}</b>
          <Tiles text={table.indicators.join("")} />
          <small>{words.wall(table.wall)}</small>
          {table.sticks > 0 && <small>{words.sticks(table.sticks)}</small>}
        </div>
        {table.places.map((place) => (
          <Place
            key={place.side}
            place={place}
            name={playerName(names, place.seat, words)}
            isOffering={place.seat === table.offered_by}
          />
        ))}
      </div>
      <section class="mat-hand" aria-label={words.yourHand}>
        <Tiles text={table.hand.join("")} />
        {table.drawn && <Tile tile={table.drawn} mark={words.drawn} />}
      </section>
    </>
  );
}

interface PlaceProps {
  place: riichi.ReviewedPlace;
  name: string;
  /** Whether its last discard may be claimed. */
  isOffering: boolean;
}

function Place({ place, name, isOffering }: PlaceProps) {
  const words = useWords();
  const { side, wind, score, river, tsumogiri, called, riichi, melds, norths } = place;
  const discards = river.map((tile, at) => (
    <span
      key={at}
      data-drawn={tsumogiri.includes(at)}
      data-called={called.includes(at)}
      data-riichi={at === riichi}
      data-offered={isOffering && at === river.length - 1}
    >
      <Tile tile={tile} />
    </span>
  ));
  return (
    <section class="mat-place" data-side={side} aria-label={name}>
      <span class="mat-score" data-riichi={riichi !== null}>
        {words.winds[wind]} {score}
      </span>
      <span class="mat-name">
        <bdi>{name}</bdi>
        {riichi !== null && <b>{words.moveNames.riichi}</b>}
      </span>
      <div class="mat-river">
        {ROWS.map((row) => (
          <div key={row[0]}>{discards.slice(...row)}</div>
        ))}
      </div>
      <div class="mat-melds">
        <Tiles text={"4z".repeat(norths)} />
        {melds.map(({ kind, tiles }, at) => (
          <Tiles key={at} text={`${kind}:${tiles.join("")}`} />
        ))}
      </div>
    </section>
  );
}

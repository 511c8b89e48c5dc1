import type { mahjong } from "paixing";
import { useState } from "preact/hooks";
import { percent } from "./percent.ts";
import { CountedTiles, Tile } from "./tile.tsx";
import { useWords } from "./words.ts";

/** A hand that is about to draw: the one given, or what discarding `tile` leaves. */
export type Outlook = Partial<mahjong.Discard | (mahjong.Analysis & { tile: never; tied: never })> &
  Pick<mahjong.Discard, "shanten">;

/** Enough for the discards worth a look, and few enough for one screen of a phone. */
const FIRST_ROWS = 5;

interface Props {
  outlooks: Outlook[];
  /** The one that the chart shows. */
  chosen?: Outlook;
  draws: number | null;
  isEstimate: boolean;
  onChoose: (tile?: string) => void;
}

/** A row for each discard, or the one row of a hand that is about to draw. */
export function OutlookList({ outlooks, chosen, draws, isEstimate, onChoose }: Props) {
  const words = useWords();
  const [isWhole, setWhole] = useState(false);
  const best = Math.min(...outlooks.map(({ shanten }) => shanten));
  // A discard that raises the shanten can rank first, but the best that keeps it is always shown.
  const keeper = outlooks.find(({ shanten }) => shanten === best);
  const rows = outlooks.filter((row, index) => isWhole || index < FIRST_ROWS || row === keeper);
  const kinds = Math.max(...rows.map(({ accepts }) => Object.keys(accepts ?? {}).length));
  const chance = (win?: number | null) =>
    typeof win === "number" ? `${isEstimate ? "≈" : ""}${percent(win)}` : "–";
  return (
    <>
      <p class="spread note">
        <span>{words.accepts}</span>
        {draws && <span>{words.winWithin(draws)}</span>}
      </p>
      {/* The tiles shrink until the longest row of them takes two lines. */}
      <ol class="outlooks" style={{ "--line-of": Math.max(12, Math.ceil(kinds / 2)) }}>
        {rows.map(({ tile, shanten, accepts, accepted, win, tied }, index) => (
          <li key={index} data-chosen={tile && tile === chosen?.tile}>
            <button
              type="button"
              disabled={!tile}
              aria-pressed={tile ? tile === chosen?.tile : undefined}
              onClick={() => onChoose(tile)}
            >
              {tile && <Tile tile={tile} />}
              <b>{words.accepted(accepted ?? 0)}</b>
              <span class="badge" data-best={shanten === best}>
                {words.shanten(shanten)}
              </span>
              {tied && <span class="note">{words.tied}</span>}
              {draws && <span class="number">{chance(win)}</span>}
            </button>
            <CountedTiles copies={accepts ?? {}} />
          </li>
        ))}
      </ol>
      {rows.length < outlooks.length && (
        <button type="button" class="button" onClick={() => setWhole(true)}>
          {words.showMore(outlooks.length - rows.length)}
        </button>
      )}
    </>
  );
}

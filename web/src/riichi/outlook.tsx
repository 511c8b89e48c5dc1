import type { riichi } from "paixing";
import { Tile } from "../mahjong/tile.tsx";
import { aboutChance, aboutPoints } from "../parts/figures.ts";
import { WARNINGS } from "./move-table.tsx";
import { Tiles } from "./tiles.tsx";
import { useWords } from "./words.ts";

/** How a hand stands: its warnings, what it waits for, and how it is likely to win. */
export function Outlook({ outlook }: { outlook: riichi.RiichiOutlook }) {
  const words = useWords();
  const { waits, accepts, yaku, finishes, win, points, ready } = outlook;
  return (
    <>
      {WARNINGS.filter((warning) => outlook[warning]).map((warning) => (
        <p key={warning} class="error">
          {words.warningNotes[warning]}
        </p>
      ))}
      {waits[0] ? (
        <table class="figures">
          <thead>
            <tr>
              <th>{words.wait}</th>
              <th>{words.copies}</th>
              <th>{words.moveNames.ron}</th>
              <th>{words.moveNames.tsumo}</th>
            </tr>
          </thead>
          <tbody>
            {waits.map(({ tile, left, ron, tsumo }) => (
              <tr key={tile}>
                <td>
                  <Tile tile={tile} />
                </td>
                <td>{left}</td>
                <td>{outlook.furiten ? words.warnings.furiten : ron || words.warnings.no_yaku}</td>
                <td>{tsumo || words.warnings.no_yaku}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="inline-tiles">
          <span class="caption">{words.accepts}</span> <Tiles text={accepts} />
        </p>
      )}
      {win > 0 && <p>{words.meanPoints(aboutPoints(points), aboutChance(ready))}</p>}
      {yaku[0] && (
        <ul class="forms note" aria-label={words.likelyYaku}>
          {yaku.map(({ name, share }) => (
            <li key={name}>
              {words.yakuName(name)} <b>{aboutChance(share)}</b>
            </li>
          ))}
        </ul>
      )}
      {finishes[0] && (
        <ul class="finishes" aria-label={words.likelyHands}>
          {finishes.map(({ hand, chance, points }) => (
            <li key={hand}>
              <Tiles text={hand} />
              <span class="caption">
                {aboutChance(chance, 1)} · {words.points(points)}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

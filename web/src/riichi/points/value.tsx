import type { riichi } from "paixing";
import type { ComponentChildren } from "preact";
import { Tile } from "../../mahjong/tile.tsx";
import { Move } from "../../parts/move.tsx";
import { Tiles } from "../tiles.tsx";
import { useWords, type Words } from "./words.ts";

/** Such as "5 han 60 fu · Mangan". */
export function rankOf({ han, fu, yakuman, limit }: riichi.HandValue, words: Words) {
  if (yakuman) return words.yakuman(yakuman);
  const counted = `${words.han(han ?? 0)} ${words.fu(fu ?? 0)}`;
  return limit ? `${counted} · ${words.limits[limit]}` : counted;
}

function Items({ title, items }: { title: string; items: [ComponentChildren, string | number][] }) {
  if (!items[0]) return null;
  return (
    <section class="items" aria-label={title}>
      <h3>{title}</h3>
      <dl>
        {items.map(([name, figure], at) => (
          <div key={at}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The entries of `names` whose figure is not 0. */
function nonZero<Key extends string>(
  names: Record<Key, string>,
  figures: Record<NoInfer<Key>, number>,
) {
  const keys = Object.keys(names) as Key[];
  return keys
    .filter((key) => figures[key])
    .map((key): [string, number] => [names[key], figures[key]]);
}

/** Where a win's points come from, and who pays them. */
export function Breakdown({ score }: { score: riichi.RiichiScore }) {
  const words = useWords();
  const yaku = score.yaku.map(
    ({ name, english, chinese, han, yakuman }): [ComponentChildren, string] => [
      words.lang === "zh" ? (
        chinese
      ) : (
        <>
          {english} <span class="caption">{words.yakuName(name)}</span>
        </>
      ),
      yakuman ? words.yakuman(yakuman) : words.han(han),
    ],
  );
  const bonuses = nonZero(words.bonuses, score).map(([name, han]): [string, string] => [
    name,
    words.han(han),
  ]);
  return (
    <>
      <div class="scored-sets">
        {score.sets.map((set, at) => (
          <Tiles key={at} text={set} />
        ))}
      </div>
      {score.no_yaku ? (
        <p class="note">{words.noYakuNote}</p>
      ) : (
        <>
          <Items title={words.paymentsHeading} items={nonZero(words.payers, score.payments)} />
          <Items title={words.yakuHeading} items={[...yaku, ...bonuses]} />
          <Items
            title={words.fuHeading}
            items={score.fu_items.map(({ name, fu, tile }) => [
              <>
                {words.fuNames[name]} {tile && <Tile tile={tile} />}
              </>,
              words.fu(fu),
            ])}
          />
        </>
      )}
    </>
  );
}

const WAYS = ["ron", "tsumo"] as const;

interface WaitsProps {
  waits: riichi.WaitValue[];
  onPick: (tile: string, by: string) => void;
}

export function Waits({ waits, onPick }: WaitsProps) {
  const words = useWords();
  return (
    <>
      <table class="figures wait-values">
        <thead>
          <tr>
            <th>{words.wait}</th>
            <th>{words.copies}</th>
            {WAYS.map((by) => (
              <th key={by}>{words.moveNames[by]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {waits.map((wait) => (
            <tr key={wait.tile}>
              <td>
                <Tile tile={wait.tile} />
              </td>
              <td>{wait.left}</td>
              {WAYS.map((by) => {
                const value = wait[by];
                return (
                  <td key={by}>
                    {value ? (
                      <Move meaning={wait.tile} onClick={() => onPick(wait.tile, by)}>
                        <b>{value.no_yaku ? words.warnings.no_yaku : value.points}</b>
                        {!value.no_yaku && <span class="caption">{rankOf(value, words)}</span>}
                      </Move>
                    ) : (
                      "–"
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{words.waitsNote}</p>
    </>
  );
}

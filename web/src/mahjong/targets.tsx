import type { mahjong } from "paixing";
import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer.ts";
import { Panel } from "../parts/panel.tsx";
import { Tile } from "./tile.tsx";
import { useWords } from "./words.ts";

/** How many targets are listed, at first and after each "Show more". */
const SIZES = [3, 10, 30];

export function TargetsPanel({ position }: { position: object | null }) {
  const words = useWords();
  const [top, setTop] = useState(Math.min(...SIZES));
  const best = useAnswer("mahjong.best", position && { ...position, top }, { canWait: true });
  const { missing, hands } = best.shown ?? {};
  // The same list is not drawn again while the next is awaited.
  const list = useMemo(
    () => hands?.map((target) => <TargetView key={target.tiles} target={target} />),
    [hands],
  );
  const more = SIZES.find((size) => size > top);
  if (!position) return null;
  return (
    <Panel title={words.targets} search={best}>
      {missing === null && <p class="prompt">{words.noTarget}</p>}
      {typeof missing === "number" && <p class="headline">{words.missing(missing)}</p>}
      <ol class="targets">{list}</ol>
      {more && hands?.length === top && (
        <button type="button" class="button" onClick={() => setTop(more)}>
          {words.moreTargets}
        </button>
      )}
      <p class="note">{words.targetsNote}</p>
    </Panel>
  );
}

function TargetView({ target }: { target: mahjong.Target }) {
  const words = useWords();
  const [isOpen, setOpen] = useState(false);
  const figure = (n: number | bigint) => n.toLocaleString(words.locale);
  const doubling = figure(2n ** BigInt(target.dora));
  const form = words.forms[target.form];
  const formula = words.formula(figure(target.ways), doubling, target.dora, target.bonus, form);

  const unmarked = [...target.draw];
  const mark = (tile: string) => {
    const at = unmarked.indexOf(tile);
    return at >= 0 && unmarked.splice(at, 1).length > 0;
  };

  return (
    <li>
      <div class="sets">
        {target.sets.map(({ tiles, melded }, index) => (
          <span key={index} data-size={tiles.length} data-melded={melded}>
            {tiles.map((tile, index) => (
              <Tile
                key={index}
                tile={tile}
                mark={!melded && mark(tile) ? words.toDraw : undefined}
              />
            ))}
          </span>
        ))}
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b class="score">{figure(target.score)}</b> <span class="note">= {formula}</span>
        </summary>
        {isOpen && <Factors target={target} />}
      </details>
    </li>
  );
}

/** What each kind brings to the score, leaving out those that bring nothing. */
function Factors({ target: { factors, discard } }: { target: mahjong.Target }) {
  const words = useWords();
  const kinds = [...factors.tiles.entries()].filter(
    ([at]) => factors.needed[at] || factors.dora[at],
  );
  return (
    <div class="factors">
      <table>
        <tbody>
          <tr>
            <th scope="row">{words.factors.tiles}</th>
            {kinds.map(([, tile]) => (
              <th key={tile} scope="col">
                <Tile tile={tile} />
              </th>
            ))}
          </tr>
          {(["needed", "unseen", "ways", "dora"] as const).map((factor) => (
            <tr key={factor}>
              <th scope="row">{words.factors[factor]}</th>
              {kinds.map(([at, tile]) => (
                <td key={tile}>{factors[factor][at]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {discard.length > 0 && (
        <p class="inline-tiles">
          {words.toDiscard}{" "}
          {discard.map((tile, index) => (
            <Tile key={index} tile={tile} />
          ))}
        </p>
      )}
    </div>
  );
}

import { readTiles } from "paixing/editor";
import { useAnswer } from "../../engine/use-answer.ts";
import { itemsOf } from "../../list.ts";
import { WHOLE } from "../../mahjong/size.ts";
import { DoraContext, Tile } from "../../mahjong/tile.tsx";
import type { PageProps } from "../../page.ts";
import { aboutPoints } from "../../parts/figures.ts";
import { Headline } from "../../parts/headline.tsx";
import { Move } from "../../parts/move.tsx";
import { Panel, SearchStatus } from "../../parts/panel.tsx";
import { Problem } from "../../parts/problem.tsx";
import { gradeOf } from "../grade.ts";
import { discardRow, MoveTable } from "../move-table.tsx";
import { Outlook } from "../outlook.tsx";
import { Rating } from "../rating.tsx";
import { Tiles } from "../tiles.tsx";
import { discarded, newDrill, ratingsOf, requestOf } from "./drill.ts";
import type { State } from "./entry.ts";
import { useWords } from "./words.ts";
import "./practice.css";

/** The fewest rows of the table. It goes on down to the user's discard. */
const FIRST_ROWS = 4;

export function Page({ state, update }: PageProps<State>) {
  const words = useWords();
  const { hand, indicators } = state;
  const ratings = ratingsOf(state);
  const river = ratings.map(({ tile }) => tile);
  const [last, [drawn]] = [ratings.at(-1), itemsOf(state.wall)];
  const form = readTiles<"hand">({ hand, indicators }, "hand");
  const held = form.fields.hand.flatMap(({ faces }) => faces);

  const now = useAnswer("riichi.advise", drawn ? requestOf(state, drawn, river) : null);
  const before = useAnswer(
    "riichi.advise",
    last ? requestOf(state, last.tile, river.slice(0, -1)) : null,
  );

  function discard(tile: string) {
    const { fields } = readTiles<"hand">({ hand: `${hand} ${drawn}` }, "hand");
    const rest = fields.hand.find(({ faces }) => faces[0] === tile)?.without;
    if (now.answer && rest) update(discarded(state, now.answer, tile, rest));
  }

  const deal = (label: string, name: string) => (
    <Move
      class={name}
      meaning={state.wall ? indicators : "over"}
      onClick={() => update(newDrill())}
    >
      {label}
    </Move>
  );

  if (held.length !== WHOLE || now.refusal || before.refusal) {
    return (
      <div class="editor alone">
        <section class="felt invitation" aria-label={words.table}>
          <Tiles text="340m78p7z" />
          {hand ? <Problem text={words.badHand} /> : <p>{words.invitation}</p>}
          {deal(words.start, "button primary")}
        </section>
      </div>
    );
  }

  const discards = before.answer?.discards ?? [];
  const rank = discards.findIndex(({ tile }) => tile === last?.tile);
  const outlook = discards[rank];
  const ending = outlook && (outlook.shanten === 0 ? words.isReady : words.isOver);
  const lost = ratings.reduce((sum, { loss }) => sum + loss, 0);
  const bests = ratings.filter(({ loss }) => gradeOf(loss) === "best").length;

  return (
    <DoraContext.Provider value={form.dora.join("")}>
      <div class="editor">
        <section class="felt drill" aria-label={words.table}>
          <header>
            <h2>{drawn ? words.turn(ratings.length + 1) : ending}</h2>
            <span class="note">{words.indicator}</span>
            <Tiles text={indicators} />
            {deal(words.newHand, drawn ? "button" : "button primary")}
          </header>
          <p class="rating" aria-live="polite">
            {last ? (
              <Rating played={{ move: last.tile }} best={{ move: last.best }} loss={last.loss} />
            ) : (
              words.firstCue
            )}
          </p>
          <section class="drill-hand" aria-label={words.yourHand}>
            {[...held, ...(drawn ? [drawn] : [])].map((tile, at) => (
              <Move
                key={at}
                class="drill-tile"
                meaning={`${hand} ${state.wall}`}
                onClick={now.answer && (() => discard(tile))}
              >
                <Tile tile={tile} mark={at === WHOLE ? words.drawn : undefined} />
              </Move>
            ))}
          </section>
          <ol class="drill-river" aria-label={words.yourDiscards}>
            {ratings.map(({ tile, loss }, at) => (
              <li key={at} data-grade={gradeOf(loss)} title={words.grades[gradeOf(loss)]}>
                <Tile tile={tile} />
              </li>
            ))}
          </ol>
          <SearchStatus search={now} />
        </section>
      </div>
      <div class="answers">
        <Panel title={last ? words.lastDiscard : words.table} search={before}>
          <Headline text={last && words.tally(bests, ratings.length, aboutPoints(lost))} />
          {outlook && (
            <MoveTable
              rows={discards
                .slice(0, Math.max(FIRST_ROWS, rank + 1))
                .map((row) => discardRow(row, []))}
              chosen={rank}
              label={words.yours}
              hasDanger={false}
            />
          )}
          <p class="note">
            {words.setting} {words.valueNote}
          </p>
        </Panel>
        {!drawn && outlook && (
          <Panel title={words.finalHand}>
            <Outlook outlook={outlook} />
          </Panel>
        )}
      </div>
    </DoraContext.Provider>
  );
}

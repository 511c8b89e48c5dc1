import type { riichi } from "paixing";
import { useAnswer } from "../../engine/use-answer.ts";
import type { PageProps } from "../../page.ts";
import { Move } from "../../parts/move.tsx";
import { SearchStatus } from "../../parts/panel.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import type { State } from "./entry.ts";
import { OpenLog } from "./open-log.tsx";
import { Stepper } from "./stepper.tsx";
import { useOpener } from "./use-opener.ts";
import { playerName, roundName, useWords } from "./words.ts";
import "./review.css";

export function Page({ state, update }: PageProps<State>) {
  const words = useWords();
  const { log, seat } = state;
  const opener = useOpener(update);
  const reading = useAnswer("riichi.replay", log ? { log } : null);
  const game = reading.answer;
  const search = useAnswer("riichi.review", game && seat ? { log, seat: Number(seat) } : null);
  const review = search.answer;
  const decision = review?.decisions[Number(state.at)] ?? review?.decisions[0];
  const fault = opener.fault && <Problem text={words.fileFaults[opener.fault]} />;

  if (!game) {
    return (
      <OpenLog
        opener={opener}
        pasted={state.pasted}
        onPaste={(pasted) => update({ pasted }, "typed")}
      >
        {fault || (reading.refusal && <Problem text={explain(reading.refusal, words)} />)}
        <SearchStatus search={reading} />
      </OpenLog>
    );
  }

  const anotherLog = (
    <Move meaning="log" onClick={() => update({ log: "", pasted: "", seat: "", at: "0" })}>
      {words.anotherLog}
    </Move>
  );

  if (review && decision) {
    // Steps in quick succession are one change, so that they do not crowd out what can be undone.
    const go = (at: number) => update({ at: String(at) }, "typed");
    return (
      <Stepper review={review} decision={decision} onGo={go}>
        <div class="panel">
          {fault}
          <Flaws game={game} />
          <div class="spread">
            <Move meaning="player" onClick={() => update({ seat: "", at: "0" })}>
              {words.anotherPlayer}
            </Move>
            {anotherLog}
          </div>
        </div>
      </Stepper>
    );
  }

  return (
    <div class="editor alone">
      <section
        class="felt open-log"
        aria-label={words.whose}
        aria-busy={search.status === "running"}
      >
        <header>
          <h2>{words.whose}</h2>
          {anotherLog}
        </header>
        {game.scores.map((score, at) => (
          <Move
            key={at}
            class={String(at) === seat ? "button player primary" : "button player"}
            meaning={String(at)}
            onClick={() => update({ seat: String(at), at: "0" })}
          >
            <bdi>{playerName(game.names, at, words)}</bdi> {score}
          </Move>
        ))}
        {search.status === "running" && <p role="status">{words.reviewing}</p>}
        {review && <Problem text={words.noDecisions} />}
        {search.refusal && <Problem text={explain(search.refusal, words)} />}
        {fault}
        <SearchStatus search={search} />
        <Flaws game={game} />
      </section>
    </div>
  );
}

/** Whatever keeps a part of the log from being reviewed. */
function Flaws({ game: { cut_off, differences } }: { game: riichi.Replay }) {
  const words = useWords();
  const rounds = new Set(differences.map(({ round }) => roundName(round, words)));
  return (
    <>
      {cut_off && <p class="note">{words.cutOff}</p>}
      {rounds.size > 0 && (
        <p class="note">{words.differs(new Intl.ListFormat(words.locale).format(rounds))}</p>
      )}
    </>
  );
}

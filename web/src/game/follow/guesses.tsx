import type { doudizhu } from "paixing";
import { Fan } from "../../doudizhu/cards.tsx";
import { aboutChance } from "../../parts/figures.ts";
import { Panel } from "../../parts/panel.tsx";
import { useWords } from "./words.ts";

/** The ranks that decide most games. They are the last four in a list of chances by rank. */
const HIGHEST = [..."A2BR"];

export function Guesses({ advice: { others, unseen } }: { advice: doudizhu.Advice }) {
  const words = useWords();
  return (
    <Panel title={words.guesses}>
      {others.map(({ role, likeliest, chances }, at) => (
        <section key={role} class="guess">
          <h3>{words.seatNames[at + 1]}</h3>
          <Fan cards={likeliest} />
          <ul class="forms note">
            {HIGHEST.map(
              (rank, place) =>
                unseen.includes(rank) && (
                  <li key={rank}>
                    {words.cardName(rank)}{" "}
                    <b>{aboutChance(chances.at(place - HIGHEST.length) ?? 0)}</b>
                  </li>
                ),
            )}
          </ul>
        </section>
      ))}
      <p class="note">{words.guessNote}</p>
    </Panel>
  );
}

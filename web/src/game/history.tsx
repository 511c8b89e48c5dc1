import type { doudizhu } from "paixing";
import { PlayView } from "../doudizhu/cards.tsx";
import { Panel } from "../parts/panel.tsx";
import { placeOf } from "./table.tsx";
import { useWords } from "./words.ts";

export function History({ turns, you }: { turns: doudizhu.Turn[]; you: number }) {
  const words = useWords();
  if (!turns[0]) return null;
  return (
    <Panel title={words.turns}>
      <ol class="plays turns">
        {turns.map((turn, index) => (
          <li key={index} data-yours={turn.seat === you}>
            <span class="caption">{words.seatNames[placeOf(turn.seat, you)]}</span>
            <PlayView play={turn} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

import type { doudizhu } from "paixing";
import { PlayView } from "../doudizhu/cards.tsx";
import { YOU } from "./game.ts";
import { useWords } from "./words.ts";

export function TurnList({ turns, seats }: { turns: doudizhu.Turn[]; seats: number }) {
  const words = useWords();
  return (
    <ol class="plays turns">
      {turns.map((turn, index) => (
        <li key={index} data-yours={turn.seat === YOU}>
          <span class="caption">{words.seatName(turn.seat, seats)}</span>
          <PlayView play={turn} />
        </li>
      ))}
    </ol>
  );
}

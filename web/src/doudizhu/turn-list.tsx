import type { doudizhu } from "paixing";
import { PlayView } from "./cards.tsx";

interface Props {
  turns: doudizhu.Turn[];
  /** The user's seat. */
  you: number;
  seatName: (seat: number) => string | undefined;
}

export function TurnList({ turns, you, seatName }: Props) {
  return (
    <ol class="plays turns">
      {turns.map((turn, index) => (
        <li key={index} data-yours={turn.seat === you}>
          <span class="caption">{seatName(turn.seat)}</span>
          <PlayView play={turn} />
        </li>
      ))}
    </ol>
  );
}

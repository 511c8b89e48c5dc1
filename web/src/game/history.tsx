import type { doudizhu } from "paixing";
import { TurnList } from "../doudizhu/turn-list.tsx";
import { Panel } from "../parts/panel.tsx";
import { placeOf } from "./table.tsx";
import { useWords } from "./words.ts";

export function History({ turns, you }: { turns: doudizhu.Turn[]; you: number }) {
  const words = useWords();
  if (!turns[0]) return null;
  return (
    <Panel title={words.turns}>
      <TurnList turns={turns} you={you} seatName={(seat) => words.seatNames[placeOf(seat, you)]} />
    </Panel>
  );
}

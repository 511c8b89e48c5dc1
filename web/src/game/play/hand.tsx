import { useRef } from "preact/hooks";
import { CARD_LOOK } from "../../doudizhu/cards.tsx";
import { Toolbar } from "../../parts/toolbar.tsx";
import { useWords } from "./words.ts";

/** The most cards in a row. */
const COLUMNS = 10;

interface Props {
  cards: string;
  /** The user's cards that are gone, so that the rest keep their suits. */
  gone: string;
  /** The places of the cards that are picked. */
  picked: number[];
  onPick: (places: number[]) => void;
}

/** The user's cards. A tap picks a card or puts it back, and a swipe does so for all that it crosses. */
export function Hand({ cards, gone, picked, onPick }: Props) {
  const words = useWords();
  const swipe = useRef<{ from: number; before: number[]; hasMoved?: boolean }>(undefined);
  const ranks = [...cards];

  function toggle(before: number[], from: number, to: number) {
    const isCrossed = (at: number) => (at - from) * (at - to) <= 0;
    onPick([...ranks.keys()].filter((at) => before.includes(at) !== isCrossed(at)));
  }

  function placeUnder({ currentTarget, clientX, clientY }: PointerEvent) {
    const buttons: unknown[] = [...(currentTarget as Element).querySelectorAll("button")];
    return buttons.indexOf(document.elementFromPoint(clientX, clientY)?.closest("button"));
  }

  function move(event: PointerEvent) {
    const [started, to] = [swipe.current, placeUnder(event)];
    if (!started || !event.buttons || started.from < 0 || to < 0) return;
    started.hasMoved ||= to !== started.from;
    if (started.hasMoved) toggle(started.before, started.from, to);
  }

  const tools = ranks.map((rank, at) => ({
    label: words.cardName(rank),
    content: CARD_LOOK.draw(rank, gone + cards.slice(0, at)),
    isPressed: picked.includes(at),
    press: () => toggle(picked, at, at),
  }));

  return (
    <div
      class="own-hand"
      onPointerDown={(event) => {
        swipe.current = { from: placeUnder(event), before: picked };
      }}
      onPointerMove={move}
      onPointerUp={() => {
        swipe.current = undefined;
      }}
    >
      <Toolbar class="held" label={words.yourHand} tools={tools} columns={COLUMNS} />
    </div>
  );
}

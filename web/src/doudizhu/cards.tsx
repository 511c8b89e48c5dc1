import type { doudizhu } from "paixing";
import type { ComponentChildren } from "preact";
import { CARD_SIGNS } from "../art/card-faces.ts";
import { installArt } from "../art/install.ts";
import type { Look } from "../parts/field.tsx";
import { useWords } from "../words/index.ts";

installArt(CARD_SIGNS, [50, 70], (name) => `.card[data-sign="${name}"]`);

/** The most cards that a hand has in a real game. A larger one may have a vast number of plays. */
export const MOST_HELD = 20;

export const copiesOf = (rank: string, cards: string) => cards.split(rank).length - 1;

const SUITS = ["spade", "heart", "club", "diamond"];
const JOKERS: Record<string, string> = { B: "small-joker", R: "big-joker" };

/** Suits never matter. They are handed out in turn only so that no card is drawn twice. */
function drawCard(rank: string, earlier: string) {
  const sign = JOKERS[rank] ?? SUITS[(rank.charCodeAt(0) + copiesOf(rank, earlier)) % SUITS.length];
  return (
    <span class="card" data-face={rank} data-sign={sign}>
      {!(rank in JOKERS) && rank.replace("T", "10")}
    </span>
  );
}

export const CARD_LOOK: Look = {
  style: "cards",
  columns: 8,
  name: (rank, words) => words.cardName(rank),
  draw: drawCard,
};

interface FanProps {
  cards: string;
  /** Cards of the same deck that are shown before these. */
  earlier?: string;
}

/** Overlapping cards. */
export function Fan({ cards, earlier = "" }: FanProps) {
  const words = useWords();
  const ranks = [...cards];
  return (
    <span class="fan" role="img" aria-label={ranks.map(words.cardName).join(" ")}>
      {ranks.map((rank, index) => drawCard(rank, earlier + cards.slice(0, index)))}
    </span>
  );
}

interface PlayProps {
  play: doudizhu.Play;
  earlier?: string;
  /** More for the caption. */
  children?: ComponentChildren;
}

/** A play's body and then its kickers, over the name of its kind. */
export function PlayView({ play: { kind, cards, body }, earlier, children }: PlayProps) {
  const words = useWords();
  const name = words.ruleNames[kind];
  if (kind === "pass") return <span class="play pass">{name}</span>;
  const kickers = [...cards].filter((rank) => !body.includes(rank)).join("");
  return (
    <span class="play">
      <Fan cards={body + kickers} earlier={earlier} />
      <span class="caption">
        {name} {children}
      </span>
    </span>
  );
}

/** The most cards that the dock has room to draw on a small phone. */
const MOST_IN_DOCK = 4;

/** A play in little room, for the dock. */
export function PlayGlance({ title, play }: { title: string; play: doudizhu.Play }) {
  const words = useWords();
  const { kind, cards } = play;
  const text = kind === "pass" ? words.ruleNames.pass : [...cards].map(words.cardName).join(" ");
  if (kind === "pass" || cards.length > MOST_IN_DOCK) return <>{`${title} ${text}`}</>;
  return (
    <>
      {title} <Fan cards={cards} />
    </>
  );
}

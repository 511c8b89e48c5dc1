import type { doudizhu } from "paixing";
import { checkTable } from "paixing/editor";
import { Fan } from "../../doudizhu/cards.tsx";
import { signed } from "../../parts/figures.ts";
import { Move } from "../../parts/move.tsx";
import { explain, Problem } from "../../parts/problem.tsx";
import { cardsOf, Seats, Unseen } from "../table.tsx";
import { Hand } from "./hand.tsx";
import { type Request, YOU } from "./request.ts";
import type { Picked } from "./use-picking.ts";
import { useWords } from "./words.ts";

const BIDS = [0, 1, 2, 3];

const sorted = (cards: string) => [...cards].sort().join("");

interface Props {
  game: doudizhu.Game;
  request: Request;
  /** Whether the user is to move, and `game` is up to date. */
  isYours: boolean;
  picked: Picked;
  /** Takes a bid or a turn. */
  onStep: (step: string) => void;
  onNext: () => void;
}

export function Felt({ game, request, isYours, picked, onStep, onNext }: Props) {
  const words = useWords();
  const { phase, turn, hands, kitty, score, legal_turns: legal } = game;
  const [hand = "", ...others] = hands.map((hand) => hand ?? "");
  const gone = game.played.filter(({ seat }) => seat === YOU).map(({ cards }) => cards);
  const play = legal.find((turn) => sorted(cardsOf(turn)) === sorted(picked.cards));
  const mustPass = isYours && legal[0] === "pass";

  function prompt() {
    if (phase === "bidding") return words.yourBid;
    if (mustPass) return words.mustPass;
    return game.after ? words.yourTurn : words.yourLead;
  }

  function whyNot() {
    const { rules, allow, forbid } = request;
    const { refusal } = checkTable({ rules, allow, forbid, after: picked.cards });
    return refusal ? explain(refusal, words) : `${words.refusals["does-not-beat"]}`;
  }

  function before(seat: number) {
    if (score && seat === YOU) return <Result points={score.points[YOU - 1] ?? 0} />;
    if (score) return hands[seat - 1] && <Fan cards={hands[seat - 1] ?? ""} />;
    if (phase === "void" && seat === YOU) return <b class="result">{words.voidDeal}</b>;
    if (seat === turn && seat !== YOU) return <span class="said">{words.thinking}</span>;
    if (seat === turn) {
      const isIllegal = phase === "playing" && picked.cards && !play;
      return isIllegal ? <Problem text={whyNot()} isUnfinished /> : <b class="cue">{prompt()}</b>;
    }
    const bid = game.bids.find((bid) => bid.seat === seat);
    return !game.played[0] && bid && <span class="said">{words.bidName(bid.bid)}</span>;
  }

  const meaning = JSON.stringify([request, picked.hinted]);
  const move = (label: string, step: string | undefined, isPrimary: boolean) => (
    <Move
      class={isPrimary ? "button primary" : "button"}
      meaning={meaning}
      onClick={isYours && step ? () => onStep(step) : undefined}
    >
      {label}
    </Move>
  );
  const bid = (bid: number) => {
    const step = game.legal_bids.includes(bid) ? String(bid) : undefined;
    return move(words.bidName(bid), step, picked.bid.answer?.bid === bid);
  };
  const hint = (
    <Move meaning={phase} onClick={isYours ? picked.nextHint : undefined}>
      {words.hint}
    </Move>
  );
  const prefersPass = mustPass || picked.hinted?.kind === "pass";

  return (
    <section class="felt card-table" aria-label={words.table}>
      <header>
        <h2>
          {game.stake ? words.stake(game.stake) : words.bidding}
          {score?.spring && ` · ${words.springs[score.spring]}`}
        </h2>
        <span class="note">{words.kitty}</span>
        {kitty && game.landlord ? (
          <Fan cards={kitty} />
        ) : (
          [1, 2, 3].map((card) => <span key={card} class="card-back" />)
        )}
      </header>
      <Seats scene={game} you={YOU} before={before} />
      <div class="moves">
        {phase === "bidding" && [...BIDS.map(bid), hint]}
        {phase === "playing" && [
          move(
            words.pass,
            legal.find((turn) => turn === "pass"),
            prefersPass,
          ),
          hint,
          move(words.play, play, !prefersPass),
        ]}
        {score && (
          <Move meaning={meaning} onClick={showReview}>
            {words.review}
          </Move>
        )}
        {!turn && (
          <Move class="button primary" meaning={meaning} onClick={onNext}>
            {words.nextGame}
          </Move>
        )}
      </div>
      <Hand cards={hand} gone={gone.join("")} picked={picked.places} onPick={picked.pick} />
      {/* Until the kitty is face up it counts as unseen, or the counts would give it away. */}
      <Unseen cards={others.join("") + (game.landlord ? "" : kitty)} />
    </section>
  );
}

const showReview = () => document.querySelector(".answers")?.scrollIntoView({ behavior: "smooth" });

function Result({ points }: { points: number }) {
  const words = useWords();
  return (
    <b class="result" data-wins={points > 0}>
      {points > 0 ? words.won : words.lost} {signed(points)}
    </b>
  );
}

import { dealCards, type FormOf, type Refusal } from "paixing/editor";
import { CARD_LOOK } from "../doudizhu/cards.tsx";
import { type Rules, RulesPicker } from "../doudizhu/rules.tsx";
import type { PageProps, Update } from "../page.ts";
import { Editor } from "../parts/editor.tsx";
import { Segmented } from "../parts/segmented.tsx";
import { OPTIONS, type State } from "./entry.ts";
import { handsOf, type Name, readForm } from "./game.ts";
import { useWords } from "./words.ts";

/** Cards in a random endgame, which is about the size of the apps' puzzles. */
const CARDS_DEALT = 24;

interface Props extends PageProps<State> {
  form: FormOf<Name>;
  rules: Rules;
  refusal?: Refusal;
  target: Name;
  onTarget: (name: Name) => void;
}

/** The editor of the starting position. */
export function Setup({ state, update, form, rules, refusal, ...editor }: Props) {
  const words = useWords();
  const hands = handsOf(state);
  const seats = hands.length;
  /** A change to the position drops any turns, which a link may have left behind. */
  const setUp: Update<State> = (change, how) => update({ ...change, played: "" }, how);
  const seatName = (seat: string | number) => words.seatName(Number(seat), seats);

  function deal() {
    const [hand1, hand2, hand3 = ""] = dealCards(hands.map(() => CARDS_DEALT / seats));
    setUp({ hand1, hand2, hand3, after: "" });
  }

  /** Where the hands together exceed the deck, the one being edited is at fault if any is. */
  function culprit() {
    const gone = form.keys.filter((key) => key.left === 0).map((key) => key.face);
    const hasGone = (name: Name) =>
      form.fields[name].some(({ faces }) => gone.includes(`${faces}`));
    return [editor.target, ...hands.toReversed()].find(hasGone) ?? editor.target;
  }

  const pick = (name: keyof typeof OPTIONS, label: string, isSeat: boolean) => (
    <Segmented
      label={label}
      options={OPTIONS[name]}
      value={state[name]}
      name={isSeat ? seatName : undefined}
      onChange={(value) => setUp({ [name]: value })}
    />
  );

  return (
    <Editor<Name>
      {...editor}
      look={CARD_LOOK}
      rows={[
        ...hands.map((name, index) => ({ name, label: seatName(index + 1), example: "3455KK" })),
        {
          name: "after",
          label: words.fields.after,
          example: "77",
          extra: seats === 3 && form.fields.after[0] && pick("after_seat", words.afterSeat, true),
        },
      ]}
      texts={state}
      form={form}
      read={(texts) => readForm({ ...state, ...texts }, editor.target)}
      refusal={refusal?.field === "hands" ? { ...refusal, field: culprit() } : refusal}
      onChange={setUp}
      onDeal={deal}
    >
      {pick("seats", words.seats, false)}
      {seats === 3 && pick("landlord", words.landlord, true)}
      <RulesPicker rules={rules} onChange={setUp} />
    </Editor>
  );
}

import { checkTable, dealCards, readCards } from "paixing/editor";
import { useState } from "preact/hooks";
import type { PageProps } from "../page.ts";
import { Editor } from "../parts/editor.tsx";
import { HintsPanel, SplitPanel } from "./answers.tsx";
import { CARD_LOOK, MOST_HELD } from "./cards.tsx";
import type { State } from "./entry.ts";
import { RulesPicker, useRules } from "./rules.tsx";
import { useWords } from "./words.ts";

export function Page({ state, update, isExample }: PageProps<State>) {
  const words = useWords();
  const { hand, after } = state;
  const [target, setTarget] = useState<"hand" | "after">("hand");
  const form = readCards({ hand, after }, target);
  const rules = useRules(state);

  const split = { hand, ...rules.options };
  const { refusal } = checkTable({ ...rules.options, after });
  const request = rules.toggles.answer && form.fields.hand.length ? split : null;

  return (
    <>
      <Editor
        look={CARD_LOOK}
        rows={[
          { name: "hand", label: words.fields.hand, example: "334455 10JQKA BR" },
          { name: "after", label: words.fields.after, example: "5556" },
        ]}
        texts={state}
        form={form}
        read={(texts) => readCards(texts, target)}
        isExample={isExample}
        refusal={refusal}
        target={target}
        onTarget={setTarget}
        onChange={update}
        onDeal={() => update({ hand: dealCards([MOST_HELD])[0], after: "" })}
      >
        <RulesPicker rules={rules} onChange={update} />
      </Editor>
      <div class="answers">
        <SplitPanel
          request={request}
          prompt={refusal || form.refusals.length ? words.fixFirst : words.needCards}
        />
        <HintsPanel
          request={request && !refusal ? { ...request, after } : null}
          size={form.fields.hand.length}
          isReply={form.fields.after.length > 0}
        />
      </div>
    </>
  );
}

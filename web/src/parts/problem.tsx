import type { Refusal } from "paixing/editor";
import type { Words } from "../words/en.ts";
import { useGlance } from "./notices.ts";

/** The library's message, or the page's own where that one speaks of flags, seats or rule names. */
export function explain(refusal: Refusal, words: Words) {
  const cause = words.refusals[refusal.code] ?? refusal[words.lang];
  const needs = refusal.needs.map((rule) => words.ruleNames[rule] ?? rule);
  return needs.length ? words.needsRules(cause, needs) : cause;
}

interface Props {
  id?: string;
  text: string;
  /** Whether more input may yet put it right, so that it is no error so far. */
  isUnfinished?: boolean;
}

/** Why there is no answer, which the dock repeats. */
export function Problem({ id, text, isUnfinished }: Props) {
  const source = useGlance<HTMLParagraphElement>(isUnfinished ? "note" : "refusal", text);
  return (
    <p
      ref={source}
      id={id}
      class={isUnfinished ? "error unfinished" : "error"}
      role={isUnfinished ? undefined : "alert"}
    >
      {text}
    </p>
  );
}

import { type Reply, tryAsk } from "paixing";
import { useMemo } from "preact/hooks";
import type { Answer, Question } from "./questions.ts";

/**
 * Asks on the page's own thread, unless `request` is null, so that the answer is drawn together with
 * the tap. It is for the small module's questions, and requests that need no search.
 */
export function useQuickAnswer<Q extends Question>(question: Q, request: object | null) {
  const json = request && JSON.stringify(request);
  return useMemo<Partial<Reply<Answer<Q>>>>(
    () => (json === null ? {} : tryAsk(question, JSON.parse(json))),
    [question, json],
  );
}

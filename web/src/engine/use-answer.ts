// A question's answer as state that follows the request.

import { type Reply, tryAsk } from "paixing";
import type { Refusal } from "paixing/editor";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Question } from "./questions.ts";
import { type Failure, type News, Solver } from "./solver.ts";

/** How many answers to long searches are kept, so that an undo does not repeat one. */
const MOST_KEPT = 32;

/** How long a search may hold up the page's own thread, which is a third of a frame. */
const QUICK_MS = 5;

export interface Search {
  status: "idle" | "running" | "done" | "stopped" | Failure;
  /** Positions so far, once the search has proved to be a long one. */
  visited?: number;
  stop: () => void;
  restart: () => void;
}

export interface Asked<A> extends Search {
  answer?: A;
  refusal?: Refusal;
  /** The answer or, while the search runs, the one before, so that the page does not blink. */
  shown?: A;
}

interface Outcome<A> {
  key?: string;
  status: Search["status"];
  visited?: number;
  reply?: Reply<A>;
}

interface Options {
  /**
   * Tries on the page's own thread first, so that a quick answer is drawn together with the tap,
   * and not a frame later. The question must be one of the small module's.
   */
  mayBeQuick?: boolean;
  /** Starts only after the page is laid out, and so takes no core from that. */
  canWait?: boolean;
}

/** The reply from the page's own thread, unless the search had to be stopped. */
function askQuickly<A>(question: Question, json: string) {
  const deadline = performance.now() + QUICK_MS;
  let isInTime = true;
  function progress() {
    isInTime = performance.now() < deadline;
    return isInTime;
  }
  const reply = tryAsk<A>(question, { ...JSON.parse(json), progress });
  return isInTime ? reply : undefined;
}

/** Asks in a worker of its own, unless `request` is null. What the question needs is fetched first. */
export function useAnswer<Q extends Question>(
  question: Q,
  request: object | null,
  { mayBeQuick = false, canWait = false }: Options = {},
): Asked<Answer<Q>> {
  type A = Answer<Q>;
  const solver = useMemo(() => new Solver(question), [question]);
  const [kept] = useState(() => new Map<string, Reply<A>>());
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<A>>({ status: "idle" });
  const asked = request && JSON.stringify(request);
  const quick = useMemo(
    () => (mayBeQuick && asked ? askQuickly<A>(question, asked) : undefined),
    [mayBeQuick, question, asked],
  );
  /** What the worker is asked. */
  const json = quick ? null : asked;
  const key = `${attempt} ${question} ${json}`;

  useLayoutEffect(() => {
    if (json === null) return setOutcome({ key, status: "idle" });
    if (kept.has(key)) return setOutcome({ key, status: "done", reply: kept.get(key) });
    let isLong = false;
    const listen = (news: News) => {
      if ("failure" in news) return setOutcome({ key, status: news.failure });
      if ("visited" in news) {
        isLong = true;
        return setOutcome({ key, status: "running", ...news });
      }
      const reply = news.reply as Reply<A>;
      setOutcome({ key, status: "done", reply });
      if (isLong) {
        if (kept.size === MOST_KEPT) kept.clear();
        kept.set(key, reply);
      }
    };
    const timer = canWait ? setTimeout(() => solver.ask(json, listen)) : undefined;
    if (!canWait) solver.ask(json, listen);
    return () => {
      clearTimeout(timer);
      solver.cancel();
    };
  }, [solver, kept, json, key, canWait]);

  useLayoutEffect(() => () => solver.close(), [solver]);

  function current(): Outcome<A> {
    if (quick) return { status: "done", reply: quick };
    if (outcome.key === key) return outcome;
    return { status: json === null ? "idle" : "running" };
  }

  const { status, visited, reply } = current();
  return {
    status,
    visited,
    ...reply,
    shown: (json === null ? reply : outcome.reply)?.answer,
    stop() {
      solver.close();
      setOutcome({ key, status: "stopped" });
    },
    restart: () => setAttempt(attempt + 1),
  };
}

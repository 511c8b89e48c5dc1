// Any question by its name. The generated functions are typed ways to call this.

import * as wasm from "../wasm/paixing_js.js";
import { exchange, type Reply } from "./engine.js";
import type { Refusal } from "./generated/editor.js";

/** The options that every question takes. */
export interface Caller {
  /** The language of an error's message. */
  lang?: "en" | "zh";
  /** Called about once a millisecond during a long search. Returning false stops the search. */
  progress?: (positions: number) => unknown;
}

/** Bad input. */
export class PaixingError extends Error {
  override name = "PaixingError";
  /** The kind of fault, such as too-many-copies, which later releases keep. */
  readonly code: string;
  /** The argument or option at fault, if one is. */
  readonly field: string | null;

  constructor(refusal: Refusal, lang: Caller["lang"]) {
    super(lang === "zh" ? refusal.zh : refusal.en);
    this.code = refusal.code;
    this.field = refusal.field;
  }
}

/** Whether the loaded module has this question. Only "paixing/small.wasm" lacks any. */
export const canAsk = (question: string) => wasm.has(question);

/** Asks a question such as "doudizhu.split", and gives the answer or the refusal. */
export function tryAsk<A>(question: string, request: Caller & Record<string, unknown>): Reply<A> {
  const { lang: _, progress, ...fields } = request;
  const thrown: unknown[] = [];
  // An exception must not unwind through the search, which would leave its memory in use.
  function proceed(positions: number) {
    try {
      return !thrown.length && progress?.(positions) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  }
  const reply = exchange<A>(fields, (json) => wasm.ask(question, json, { proceed }));
  if (thrown.length) throw thrown[0];
  return reply;
}

/** Like {@link tryAsk}, but a refusal is thrown as a {@link PaixingError}. */
export function ask<A>(question: string, request: Caller & Record<string, unknown>): A {
  const reply = tryAsk<A>(question, request);
  if (reply.refusal) throw new PaixingError(reply.refusal, request.lang);
  return reply.answer;
}

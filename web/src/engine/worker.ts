// Answers one question at a time. Its first message is the compiled library.

import { initNow, loadPlayerNow, memoryBytes, type Reply, tryAsk } from "paixing";
import { CALLS } from "./calls.ts";
import type { Question } from "./questions.ts";

interface Job {
  question: Question;
  json: string;
}

export type Report =
  { visited: number } | { reply: Reply<unknown>; bytes: number } | { failure: "outgrown" };

const REPORT_EVERY_MS = 200;

/** A phone closes a page that takes much more than this, with no word of why. */
const MOST_BYTES = 192 * 2 ** 20;

const send = (report: Report) => postMessage(report);

function work({ question, json }: Job) {
  const request = JSON.parse(json);
  let reported = performance.now();
  let isOutgrown = false;
  function progress(visited: number) {
    if (performance.now() - reported >= REPORT_EVERY_MS) {
      reported = performance.now();
      send({ visited });
    }
    isOutgrown = memoryBytes() > MOST_BYTES;
    return !isOutgrown;
  }
  const call = CALLS[question as keyof typeof CALLS];
  const reply = call ? call(request) : tryAsk(question, { ...request, progress });
  send(isOutgrown ? { failure: "outgrown" } : { reply, bytes: memoryBytes() });
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Uint8Array | Job>) => {
  if (data instanceof Uint8Array) loadPlayerNow(data);
  else if ("question" in data) work(data);
  else initNow(data);
});

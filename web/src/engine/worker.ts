// Answers one question at a time. Its first message is the compiled library.

import { initSync, solve } from "../../wasm/paixing_wasm.js";
import type { Answers, Reply } from "./types.ts";

export interface Job {
  question: keyof Answers;
  json: string;
  /** When to give up. */
  seconds: number;
}

export type Report = { visited: number } | { reply: Reply<unknown> };

const REPORT_EVERY_MS = 200;

const send = (report: Report) => postMessage(report);

function work({ question, json, seconds }: Job) {
  const start = performance.now();
  let reported = start;
  const proceed = (visited: number) => {
    const now = performance.now();
    if (now - reported > REPORT_EVERY_MS) {
      reported = now;
      send({ visited });
    }
    return now - start < seconds * 1000;
  };
  send({ reply: JSON.parse(solve(question, json, { proceed })) });
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if ("question" in data) work(data);
  else initSync({ module: data });
});

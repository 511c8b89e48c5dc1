// A worker for one question, which cares only for the latest job. A search cannot hear messages, so
// the way to cancel one is to end its worker.

import type { Reply } from "paixing";
import { loadModule, loadWeights } from "./library.ts";
import type { Question } from "./questions.ts";
import type { Report } from "./worker.ts";

/** How long an unwanted job may run on. Most end sooner than a new worker could start. */
const PATIENCE_MS = 150;

/** A worker that has grown past this is ended after its job, since that alone frees its memory. */
const MOST_IDLE_BYTES = 32 * 2 ** 20;

export type Failure = "crashed" | "outgrown" | "unloaded";
export type News = { visited: number } | { reply: Reply<unknown> } | { failure: Failure };

interface Order {
  json: string;
  listen: (news: News) => void;
}

export class Solver {
  #question: Question;
  #worker?: Worker;
  #running?: Order;
  #wanted?: Order;
  #patience?: ReturnType<typeof setTimeout>;

  constructor(question: Question) {
    this.#question = question;
  }

  /** Starts a job in place of any other. */
  ask(json: string, listen: Order["listen"]) {
    this.#wanted = { json, listen };
    if (this.#running) this.#endRunningSoon();
    else this.#startWanted();
  }

  /** Drops the job, whose listener hears no more. */
  cancel() {
    this.#wanted = undefined;
    if (this.#running) this.#endRunningSoon();
  }

  /** Ends the worker. The next job starts another. */
  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#forgetRunning();
  }

  #forgetRunning() {
    clearTimeout(this.#patience);
    this.#patience = this.#running = undefined;
  }

  #endRunningSoon() {
    this.#patience ??= setTimeout(() => {
      this.close();
      this.#startWanted();
    }, PATIENCE_MS);
  }

  #startWanted() {
    if (!this.#wanted) return;
    this.#running = this.#wanted;
    if (this.#worker) return this.#postJob();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    worker.onerror = () => this.#hear(worker, { failure: "crashed" });
    this.#supply(worker, loadModule(this.#question));
  }

  #postJob() {
    this.#worker?.postMessage({ question: this.#question, json: this.#running?.json });
  }

  /** Sends the worker a part of the library once it has come, and then the job that needs it. */
  #supply(worker: Worker, loading: Promise<unknown>) {
    loading.then(
      (part) => {
        if (worker !== this.#worker) return;
        worker.postMessage(part);
        this.#postJob();
      },
      () => this.#hear(worker, { failure: "unloaded" }),
    );
  }

  #hear(worker: Worker, news: Report | { failure: Failure }) {
    if (worker !== this.#worker) return;
    if ("reply" in news && news.reply.refusal?.code === "no-weights") {
      return this.#supply(worker, loadWeights());
    }
    const order = this.#running;
    const isWanted = order === this.#wanted;
    if (!("visited" in news)) {
      if ("failure" in news || news.bytes > MOST_IDLE_BYTES) this.close();
      else this.#forgetRunning();
      if (!isWanted) this.#startWanted();
    }
    if (isWanted) order?.listen(news);
  }
}

// A worker that cares only for the latest job. A search cannot hear messages, so the way to cancel
// one is to end its worker.

import { compiled } from "./library.ts";
import type { Job, Report } from "./worker.ts";

/** How long an unwanted job may run on. Most end sooner than a new worker could start. */
const PATIENCE_MS = 150;

export type News = Report | { crashed: true };

interface Order {
  job: Job;
  listen: (news: News) => void;
}

export class Solver {
  #worker?: Worker;
  #running?: Order;
  #wanted?: Order;
  #patience?: ReturnType<typeof setTimeout>;

  /** Starts a job in place of any other. */
  ask(job: Job, listen: Order["listen"]) {
    this.#wanted = { job, listen };
    if (this.#running) this.#losePatience();
    else this.#startWanted();
  }

  /** Drops the job, whose listener hears no more. */
  cancel() {
    this.#wanted = undefined;
    if (this.#running) this.#losePatience();
  }

  /** Ends the worker, which alone frees its memory. The next job starts another. */
  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#rest();
  }

  #rest() {
    clearTimeout(this.#patience);
    this.#patience = this.#running = undefined;
  }

  #losePatience() {
    this.#patience ??= setTimeout(() => {
      this.close();
      this.#startWanted();
    }, PATIENCE_MS);
  }

  #startWanted() {
    if (!this.#wanted) return;
    this.#running = this.#wanted;
    this.#worker ??= this.#spawn();
    this.#worker.postMessage(this.#running.job);
  }

  #spawn() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const hear = (news: News) => worker === this.#worker && this.#hear(news);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ crashed: true });
    worker.postMessage(compiled);
    return worker;
  }

  #hear(news: News) {
    const order = this.#running;
    const isWanted = order === this.#wanted;
    if (!("visited" in news)) {
      if ("crashed" in news) this.close();
      else this.#rest();
      if (!isWanted) this.#startWanted();
    }
    if (isWanted) order?.listen(news);
  }
}

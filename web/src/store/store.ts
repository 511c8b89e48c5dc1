// Every page's position, and which page is open. It keeps storage and the address bar in step.

import { type LinkFault, readLink, writeLink } from "../link.ts";
import type { Entry, State, Update } from "../page.ts";
import { PAGES } from "../pages.ts";
import { loadTimeline, saveTimeline } from "./saved.ts";
import { recall, remember } from "./storage.ts";
import { changed, differences, stepped, type Timeline } from "./timeline.ts";

/** A pause in typing this long begins a new step. */
const BURST_MS = 1500;

/** What an entry of the browser's history says about itself, once we have been there. */
interface Visit {
  page: string;
  origin: number;
}

const pageNamed = (name?: string) => PAGES.find((page) => page.name === name);

export class Store {
  page = recall("page", pageNamed) ?? (PAGES[0] as Entry);
  /** Why the address could not be opened. */
  fault?: LinkFault;
  onChange = () => {};
  #timelines = new Map(PAGES.map((page) => [page, loadTimeline(page)]));
  #typing?: { timeline: Timeline; keys: string; until: number };

  constructor() {
    this.#follow();
    // Unlike hashchange, this also comes when Back leads to an entry with the same address.
    addEventListener("popstate", () => this.#follow());
  }

  timeline = (page = this.page) => this.#timelines.get(page) as Timeline;

  link = (page = this.page) => writeLink(page, this.timeline(page).state);

  update(page: Entry, ...[wanted, how]: Parameters<Update<State>>) {
    const before = this.timeline(page);
    const change = differences(before, wanted);
    const keys = Object.keys(change).join();
    if (!keys) return;
    const last = this.#typing;
    const isInBurst = last?.timeline === before && last.keys === keys && Date.now() < last.until;
    const timeline = changed(before, change, how === "joined" || (how === "typed" && isInBurst));
    this.#typing = how === "typed" ? { timeline, keys, until: Date.now() + BURST_MS } : undefined;
    this.#keep(page, timeline);
    this.#show(this.link());
  }

  step(into: "past" | "future") {
    if (this.fault) return;
    this.#keep(this.page, stepped(this.timeline(), into));
    this.#show(this.link());
  }

  #keep(page: Entry, timeline: Timeline) {
    this.#timelines.set(page, timeline);
    saveTimeline(page, timeline);
  }

  #follow() {
    const visit: Visit | null = history.state;
    const link = location.hash ? readLink(location.hash) : undefined;
    this.fault = link && "fault" in link ? link.fault : undefined;
    if (link && "fault" in link) return this.onChange();

    this.page = link?.page ?? pageNamed(visit?.page) ?? this.page;
    remember("page", this.page.name);
    const timeline = this.timeline();
    // An address that we wrote ourselves may be older than the position, and then gives way to it.
    const isOurs = visit !== null && visit.origin === timeline.origin;
    const change = link && !isOurs ? differences(timeline, link.state) : {};
    if (Object.keys(change).length) {
      const origin = visit?.origin ?? Math.random();
      this.#keep(this.page, { ...changed(timeline, change, false), origin });
    }
    this.#show(link && isOurs ? this.link() : undefined);
  }

  #show(address?: string) {
    const visit: Visit = { page: this.page.name, origin: this.timeline().origin };
    try {
      history.replaceState(visit, "", address);
    } catch {
      // Safari throws when a held key changes the address too often. The next edit catches up.
    }
    this.onChange();
  }
}

// Every page's position, and which page is open. It keeps storage and the address bar in step.

import { type LinkFault, readLink, writeLink } from "../link.ts";
import { type Entry, hasExample, type State, type Update } from "../page.ts";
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

  isExample() {
    const { state, isExampleLinked } = this.timeline();
    return hasExample(this.page, state) && !isExampleLinked;
  }

  /** Goes to a page as it was left. */
  open(page: Entry) {
    if (page === this.page && !this.fault) return;
    history.pushState(this.#visit(page), "", this.link(page));
    this.#follow();
  }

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
    if (link && !isOurs) {
      const change = differences(timeline, link.state);
      this.#keep(this.page, {
        ...(Object.keys(change).length ? changed(timeline, change, false) : timeline),
        origin: visit?.origin ?? Math.random(),
        isExampleLinked: hasExample(this.page, link.state),
      });
    }
    this.#show(link && isOurs ? this.link() : undefined);
  }

  #visit = (page: Entry): Visit => ({ page: page.name, origin: this.timeline(page).origin });

  #show(address?: string) {
    try {
      history.replaceState(this.#visit(this.page), "", address);
    } catch {
      // Safari throws when a held key changes the address too often. The next edit catches up.
    }
    this.onChange();
  }
}

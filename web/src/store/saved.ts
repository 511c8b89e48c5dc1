// Timelines in storage.

import { accepts, type Entry, type State } from "../page.ts";
import { recall, remember } from "./storage.ts";
import type { Timeline } from "./timeline.ts";

/** The format's version is in the key, so an old page that is still open spoils no newer one's. */
const keyOf = (page: Entry) => `v1.${page.name}`;

/** What was saved, or else what a first visit shows. */
export function loadTimeline(page: Entry): Timeline {
  const isState = (value: unknown): value is State =>
    value instanceof Object && Object.entries(value).every((entry) => accepts(page, entry));
  const steps = (value: unknown) => (Array.isArray(value) && value.every(isState) ? value : []);

  const timeline = recall(keyOf(page), (text) => {
    const { state, past, future, ...source } = JSON.parse(text);
    if (!isState(state)) return undefined;
    return {
      ...source,
      state: { ...page.blank, ...state },
      past: steps(past),
      future: steps(future),
    };
  }) ?? {
    state: { ...page.blank, ...page.settings, ...page.example },
    past: [],
    future: [],
    origin: Math.random(),
  };
  // From now on it is this tab's own, whatever another tab saves.
  remember(keyOf(page), JSON.stringify(timeline), ["sessionStorage"]);
  return timeline;
}

export const saveTimeline = (page: Entry, timeline: Timeline) =>
  remember(keyOf(page), JSON.stringify(timeline));

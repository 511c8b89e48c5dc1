// Share links: `#PAGE?KEY=VALUE&…&v=N`. People keep them, so docs/web.md fixes the format.

import { accepts, type Entry, type State } from "./page.ts";
import { PAGES } from "./pages.ts";

/** Version 2 added `detours=auto`, and version 3 the pages for whole games and riichi. */
const VERSION = 3;

export type LinkFault = "damaged" | "newer";
type Link = { page: Entry; state: State } | { fault: LinkFault };

const shared = (page: Entry, state: State) =>
  Object.entries(state).filter(([key]) => !page.unshared?.includes(key));

export function writeLink(page: Entry, state: State): string {
  const entries = shared(page, state).filter(([key, value]) => value !== page.blank[key]);
  // The version comes last, so that a link which was cut short is never read as a smaller hand.
  return `#${page.name}?${new URLSearchParams([...entries, ["v", String(page.version(state))]])}`;
}

/** The state has every key but those that no link carries. */
export function readLink(hash: string): Link {
  const [, name, query = "", version] = /^#([^?]*)\?(?:(.*)&)?v=(\d+)$/.exec(hash) ?? [];
  if (Number(version) > VERSION) return { fault: "newer" };
  const page = PAGES.find((page) => page.name === name);
  if (!page || !Number(version)) return { fault: "damaged" };

  const entries = [...new URLSearchParams(query)];
  const given = Object.fromEntries(entries);
  const hasRepeats = Object.keys(given).length < entries.length;
  if (hasRepeats || !entries.every((entry) => accepts(page, entry))) return { fault: "damaged" };
  return { page, state: Object.fromEntries(shared(page, { ...page.blank, ...given })) };
}

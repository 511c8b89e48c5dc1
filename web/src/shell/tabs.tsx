import { useState } from "preact/hooks";
import type { Entry } from "../page.ts";
import { TABS } from "../pages.ts";
import type { Store } from "../store/store.ts";
import { useWords } from "../words/index.ts";

const tabOf = (page: Entry) => TABS.find((tab) => tab.pages.includes(page));

/** Each leads to the page in it that was open last. */
export function Tabs({ store }: { store: Store }) {
  const { lang } = useWords();
  const [lastOpen] = useState(() => new Map<unknown, Entry>());
  const current = tabOf(store.page);
  lastOpen.set(current, store.page);
  return (
    <nav>
      {TABS.map((tab) => (
        <a
          key={tab.title.en}
          href={store.link(lastOpen.get(tab) ?? tab.pages[0])}
          aria-current={tab === current && !store.fault ? "page" : undefined}
        >
          {tab.title[lang]}
        </a>
      ))}
    </nav>
  );
}

export function SubPages({ store }: { store: Store }) {
  const { lang } = useWords();
  const tab = tabOf(store.page);
  if (!tab?.pages[1]) return null;
  return (
    <nav class="sub-pages" aria-label={tab.title[lang]}>
      {tab.pages.map((page) => (
        <a
          key={page.name}
          href={store.link(page)}
          aria-current={page === store.page ? "page" : undefined}
        >
          {page.title[lang]}
        </a>
      ))}
    </nav>
  );
}

import { useState } from "preact/hooks";
import type { Entry } from "../page.ts";
import { TABS } from "../pages.ts";
import type { Store } from "../store/store.ts";
import { useWords } from "../words/index.ts";

const tabOf = (page: Entry) => TABS.find((tab) => tab.pages.includes(page));

interface LinkProps {
  store: Store;
  page?: Entry;
  isCurrent: boolean;
  title: string;
}

function PageLink({ store, page = store.page, isCurrent, title }: LinkProps) {
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.open(page);
  }
  return (
    <a href={store.link(page)} aria-current={isCurrent ? "page" : undefined} onClick={open}>
      {title}
    </a>
  );
}

/** Each leads to the page in it that was open last. */
export function Tabs({ store }: { store: Store }) {
  const { lang } = useWords();
  const [lastOpen] = useState(() => new Map<unknown, Entry>());
  const current = tabOf(store.page);
  lastOpen.set(current, store.page);
  return (
    <nav>
      {TABS.map((tab) => (
        <PageLink
          key={tab.title.en}
          store={store}
          page={lastOpen.get(tab) ?? tab.pages[0]}
          isCurrent={tab === current && !store.fault}
          title={tab.title[lang]}
        />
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
        <PageLink
          key={page.name}
          store={store}
          page={page}
          isCurrent={page === store.page}
          title={page.title[lang]}
        />
      ))}
    </nav>
  );
}

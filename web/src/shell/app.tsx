import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../store/store.ts";
import { preferredLang, rememberLang, WORDS, WordsContext } from "../words/index.ts";
import { CopyLink } from "./copy-link.tsx";
import { Dock } from "./dock.tsx";
import { Footer } from "./footer.tsx";
import { LazyPage } from "./lazy-page.tsx";
import { SubPages, Tabs } from "./tabs.tsx";

export function App({ store }: { store: Store }) {
  const [, setChanges] = useState(0);
  const [lang, setLang] = useState(preferredLang);
  const words = WORDS[lang];
  const other = WORDS[lang === "en" ? "zh" : "en"];
  const { page, fault } = store;
  const { state } = store.timeline();

  useLayoutEffect(() => {
    store.onChange = () => setChanges((changes) => changes + 1);
  }, [store]);

  useLayoutEffect(() => {
    document.documentElement.lang = words.locale;
    document.title = `${page.title[words.lang]} · paixing 牌型`;
  }, [words, page]);

  function switchLang() {
    rememberLang(other.lang);
    setLang(other.lang);
  }

  return (
    <WordsContext.Provider value={words}>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width={32} height={32} />
          paixing
        </h1>
        <Tabs store={store} />
        <div class="actions">
          {!fault && <CopyLink hash={store.link()} />}
          <button type="button" class="button" lang={other.locale} onClick={switchLang}>
            {other.language}
          </button>
        </div>
      </header>
      {fault ? (
        // Any position shown here would be taken for the link's.
        <div class="splash">
          <p class="error" role="alert">
            {words.linkFaults[fault]}
          </p>
          <button type="button" class="button" onClick={() => store.open(page)}>
            {words.withoutLink}
          </button>
        </div>
      ) : (
        <>
          <SubPages store={store} />
          <LazyPage
            key={page.name}
            page={page}
            state={state}
            isExample={store.isExample()}
            update={(change, how) => store.update(page, change, how)}
          />
          <Dock store={store} />
        </>
      )}
      <Footer />
    </WordsContext.Provider>
  );
}

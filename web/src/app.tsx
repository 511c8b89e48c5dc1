import { useLayoutEffect, useState } from "preact/hooks";
import { DoudizhuPage } from "./doudizhu/page.tsx";
import { EndgamePage } from "./endgame/page.tsx";
import { writeLink } from "./link.ts";
import { MahjongPage } from "./mahjong/page.tsx";
import { PAGES } from "./pages.ts";
import { CopyLink } from "./parts/copy-link.tsx";
import { useAddress } from "./use-address.ts";
import { preferredLang, rememberLang, WORDS, WordsContext } from "./words/index.ts";

export function App() {
  const { page, states, fault, update } = useAddress();
  const [lang, setLang] = useState(preferredLang);
  const words = WORDS[lang];
  const other = WORDS[lang === "en" ? "zh" : "en"];

  useLayoutEffect(() => {
    document.documentElement.lang = words.locale;
    document.title = `${words.pages[page]} · paixing 牌型`;
  }, [words, page]);

  function switchLang() {
    rememberLang(other.lang);
    setLang(other.lang);
  }

  return (
    <WordsContext.Provider value={words}>
      <header class="masthead">
        <h1>
          <span class="tile" data-face="7z" />
          paixing
        </h1>
        <nav>
          {PAGES.map((name) => (
            <a
              key={name}
              href={writeLink(name, states[name])}
              aria-current={name === page ? "page" : undefined}
            >
              {words.pages[name]}
            </a>
          ))}
        </nav>
        <div class="actions">
          <CopyLink hash={writeLink(page, states[page])} />
          <button type="button" class="button" lang={other.locale} onClick={switchLang}>
            {other.language}
          </button>
        </div>
      </header>
      {fault && (
        <p class="banner" role="alert">
          {words.linkFaults[fault]}
        </p>
      )}
      <main>
        {page === "doudizhu" && <DoudizhuPage state={states.doudizhu} update={update} />}
        {page === "endgame" && <EndgamePage state={states.endgame} update={update} />}
        {page === "mahjong" && <MahjongPage state={states.mahjong} update={update} />}
      </main>
      <footer>{words.footer}</footer>
    </WordsContext.Provider>
  );
}

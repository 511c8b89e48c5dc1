import { render } from "preact";
import { loadLibrary } from "./engine/library.ts";
import { goOffline } from "./offline/register.ts";
import { App } from "./shell/app.tsx";
import { loadPage } from "./shell/lazy-page.tsx";
import { Store } from "./store/store.ts";
import { preferredLang, WORDS } from "./words/index.ts";

async function start() {
  const words = WORDS[preferredLang()];
  const say = (text: string) => render(<p class="splash">{text}</p>, document.body);
  try {
    const library = loadLibrary();
    say(words.loading);
    const store = new Store();
    await Promise.all([library, loadPage(store.page)]);
    render(<App store={store} />, document.body);
  } catch (error) {
    say(words.loadFailed);
    throw error;
  } finally {
    if (import.meta.env.PROD) goOffline();
  }
}

start();

import { render } from "preact";
import { App } from "./app.tsx";
import { installArt } from "./art/install.ts";
import { loadLibrary } from "./engine/library.ts";
import { preferredLang, WORDS } from "./words/index.ts";

async function start() {
  const words = WORDS[preferredLang()];
  const say = (text: string) => render(<p class="splash">{text}</p>, document.body);
  say(words.loading);
  try {
    await Promise.all([loadLibrary(), installArt()]);
    render(<App />, document.body);
  } catch (error) {
    say(words.loadFailed);
    throw error;
  }
}

start();

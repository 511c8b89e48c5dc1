import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

export type Lang = Words["lang"];
export const WORDS = { en, zh };
export const WordsContext = createContext(en);
export const useWords = () => useContext(WordsContext);

const STORAGE_KEY = "paixing.lang";

/** The language picked earlier, or else the first of the browser's that we have. */
export function preferredLang(): Lang {
  const tags = [withStorage((storage) => storage.getItem(STORAGE_KEY)), ...navigator.languages];
  return tags.map((tag) => tag?.split("-")[0]).find((tag) => tag === "en" || tag === "zh") ?? "en";
}

export function rememberLang(lang: Lang) {
  withStorage((storage) => storage.setItem(STORAGE_KEY, lang));
}

/** Storage throws where the user has blocked it, and the page works without. */
function withStorage<T>(access: (storage: Storage) => T): T | undefined {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}

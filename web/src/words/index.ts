import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { recall, remember } from "../store/storage.ts";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

export type Lang = Words["lang"];
export const WORDS = { en, zh };
export const WordsContext = createContext(en);
export const useWords = () => useContext(WordsContext);

/** The `useWords` of a page that has these words of its own, besides those that all pages have. */
export function withWords<Own>(en: Own, zh: NoInfer<Own>) {
  const all = { en: { ...WORDS.en, ...en }, zh: { ...WORDS.zh, ...zh } };
  return function useOwnWords() {
    return all[useWords().lang];
  };
}

/** The language picked earlier, or else the first of the browser's that we have. */
export function preferredLang(): Lang {
  const tags = [recall("lang", String), ...navigator.languages];
  return tags.map((tag) => tag?.split("-")[0]).find((tag) => tag === "en" || tag === "zh") ?? "en";
}

export const rememberLang = (lang: Lang) => remember("lang", lang);

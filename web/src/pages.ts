// The one list of pages. Each is a folder with an `entry.ts`.

import type { Entry } from "./page.ts";

const ENTRIES = import.meta.glob<Entry>("./**/entry.ts", { eager: true, import: "entry" });

const tab = (en: string, zh: string, ...folders: string[]) => ({
  title: { en, zh },
  pages: folders.map((folder) => ENTRIES[`./${folder}/entry.ts`] as Entry),
});

/** A tab with several pages has a row of links to them. */
export const TABS = [
  tab("Dou Dizhu", "斗地主", "doudizhu", "game/play", "game/follow"),
  tab("Endgame", "残局", "endgame"),
  tab("Mahjong", "麻将", "mahjong"),
  tab("Riichi", "日麻", "riichi/points", "riichi/advice", "riichi/review", "riichi/practice"),
];

export const PAGES = TABS.flatMap((tab) => tab.pages);

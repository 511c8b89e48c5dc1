/** Words by a name that the library or a link uses. */
export type Names = Record<string, string>;

export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const SUITS: Names = { m: "characters", p: "dots", s: "bamboo" };
const HONOURS = ["East", "South", "West", "North", "White dragon", "Green dragon", "Red dragon"];

export const en = {
  lang: "en" as "en" | "zh",
  locale: "en",
  language: "English",
  footer: "Everything is worked out on your device. A figure marked ≈ is an estimate.",
  worksOffline: "The page works offline.",
  upgrade: "Switch to the new version",
  loading: "Loading the solver…",
  loadFailed:
    "The solver could not be loaded. Check your connection and reload, or try a newer browser.",
  broken: "This position cannot be shown. Undo the last change, or clear it.",
  copyLink: "Copy link",
  copied: "Copied",
  copyByHand: "Copy this link:",
  withoutLink: "Go on without it",
  undo: "Undo",
  redo: "Redo",
  linkFaults: {
    damaged:
      "This link is damaged or was cut short, so its position is not shown. Ask for the whole link again.",
    newer:
      "This link comes from a newer version of the page, so its position is not shown. Reload, or open it on the site where it was made.",
  },

  addTo: (field: string) => `Tap to add to: ${field}`,
  full: (field: string) => `Full: ${field}`,
  nothingFits: (field: string) => `Nothing can be added to: ${field}`,
  isExample: "An example. Tap or type to start your own.",
  add: (name: string) => `Add ${name}`,
  remove: (name: string) => `Remove ${name}`,
  tapToRemove: "Pick a row to add to it. Tap anything in a row to take it back.",
  fixFirst: "Finish or correct the marked row to see the answer.",
  deal: "Deal",
  clear: "Clear row",
  clearAll: "Clear all",
  showMore: (hidden: number) => `Show more (${hidden})`,
  searching: "Searching…",
  visited: (n: string) => `Searching… ${n} positions`,
  stop: "Stop",
  stopped: "Stopped.",
  crashed: "The solver failed. It may have run out of memory, or the connection may be down.",
  outgrown: "This search needs more memory than a phone can spare.",
  unloaded: "This part of the solver could not be fetched. Check your connection.",
  restart: "Try again",
  /** By code, in place of the library's messages that name what the page does not show. */
  refusals: {
    "not-a-play": "these cards do not make a play under these rules",
    "does-not-beat": "that does not beat the last play",
    "not-held": "that player does not hold those cards",
    "leader-passes": "the player who leads cannot pass",
    "game-over": "the game is already over",
    "too-large": "these chances need too much memory; choose fewer detours, or Auto",
    "too-many-draws": "there are not that many unseen tiles; give fewer draws",
    "unwanted-meld": "only loose tiles go here; melds have a row of their own",
  } as Names,
  needsRules: (cause: string, rules: string[]) =>
    `${cause}; tick “${rules.join("” and “")}” under House rules to allow it`,

  fields: {
    hand: "Hand",
    after: "Play to beat",
    melds: "Melds",
    seen: "Seen",
    dora: "Dora",
    indicators: "Indicators",
  },
  example: (text: string) => `e.g. ${text}`,

  cardName: (card: string) => ({ T: "10", B: "small joker", R: "big joker" })[card] ?? card,
  rules: "Rules",
  changeRules: "House rules",
  rulesChanged: "House rules (changed)",
  resetRules: "Back to the preset",
  presets: {
    standard: "Standard",
    contest: "Contest",
    douzero: "DouZero",
    openspiel: "OpenSpiel",
  } as Names,
  kindsHeading: "Plays allowed",
  switchesHeading: "Kickers",
  ruleNames: {
    pass: "Pass",
    single: "Single",
    pair: "Pair",
    triple: "Triple",
    "triple-single": "Triple + single",
    "triple-pair": "Triple + pair",
    straight: "Straight",
    "pair-chain": "Pair chain",
    plane: "Plane",
    "plane-singles": "Plane + singles",
    "plane-pairs": "Plane + pairs",
    "four-singles": "Four + singles",
    "four-pairs": "Four + pairs",
    bomb: "Bomb",
    rocket: "Rocket",
    "repeated-kickers": "Single kickers may share a rank",
    "rocket-kickers": "Both jokers as single kickers",
    "bomb-wings": "Four of a rank among a plane's kickers",
    "adjacent-wings": "An adjacent triple among a plane's kickers",
    "bomb-pairs": "Four of a rank as two kicker pairs",
    "joker-pair": "Both jokers as a kicker pair",
  } as Names,

  tileName: ([number, suit = ""]: string): string =>
    suit === "z"
      ? (HONOURS[Number(number) - 1] ?? "")
      : `${number === "0" ? "red 5" : number} ${SUITS[suit]}`,
  copiesLeft: (name: string, copies: number) => `${name}, ${copies} left`,
};

export type Words = typeof en;

// The JSON that the bindings return.

/** Why the library said no, and the field at fault. */
export interface Refusal {
  field: string | null;
  en: string;
  zh: string;
}

export type Reply<A> = { answer: A; refusal?: never } | { answer?: never; refusal: Refusal };

/** A card, tile or meld in a field, and the field's text without it. */
export interface Piece {
  faces: string[];
  without: string;
}

/** A key of the keypad, and the target field's text after it, if it may be tapped. */
export interface Key {
  face: string;
  left: number | null;
  text: string | null;
}

export interface Form<Name extends string> {
  fields: Record<Name, Piece[]>;
  refusals: Refusal[];
  keys: Key[];
}

/** A rule, and the options that turn it over. */
export interface Toggle {
  name: string;
  is_kind: boolean;
  allowed: boolean;
  allow: string;
  forbid: string;
}

/** A play, or a pass if `kind` is "pass". */
export interface Play {
  kind: string;
  cards: string;
  body: string;
}

export type Hint = Play & { left: number };
export type Turn = Play & { seat: number };
export type Choice = Turn & { name: string };

export interface Board {
  hands: string[];
  ours: number[];
  turn: number | null;
  winner: number | null;
  played: Turn[];
}

export type WhatIf = ({ forbid: string } | { lead: number }) & { wins: boolean | null };

export interface Verdict {
  wins: boolean | null;
  winning_plays: string[];
  advice: string | null;
  line: Turn[];
  what_if: WhatIf[];
}

export type HandForm = "regular" | "seven-pairs" | "thirteen-orphans";

export interface Target {
  /** In decimal, for `BigInt`. */
  score: string;
  form: HandForm;
  tiles: string;
  ways: number;
  dora: number;
  bonus: number;
  sets: { tiles: string[]; melded?: boolean }[];
  factors: { tiles: string[] } & Record<"unseen" | "needed" | "ways" | "dora", number[]>;
  draw: string[];
  discard: string[];
}

/** A hand that is about to draw: the one given, or what discarding `tile` leaves. */
export interface Outlook {
  tile?: string;
  shanten: number;
  accepts: Record<string, number>;
  accepted: number;
  win?: number | null;
  win_by_draw?: number[] | null;
  ready_by_draw?: number[] | null;
}

export type Analysis = { shanten: number; forms: Record<HandForm, number | null> } & (
  | Outlook
  | { discards: Outlook[] }
);

/** The answer to each question that a worker takes. */
export interface Answers {
  split: { count: number; plays: Play[] };
  plays: { plays: Hint[] };
  endgame: Verdict;
  choices: Choice[];
  best: { missing: number | null; hands: Target[] };
  analyze: Analysis;
}

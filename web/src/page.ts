// What the shell knows about a page before it loads it.

import type { ComponentType } from "preact";
import type { Lang } from "./words/index.ts";

/** What a page holds. It is all text, as typed, so a link can carry it unchanged. */
export type State = Record<string, string>;

/**
 * Changes the state, as one step to undo. Keystrokes in one field that are `typed` in a burst make
 * one step, and a change that is `joined`, such as the computer's turn, is part of the step before.
 */
export type Update<S> = (change: Partial<S>, how?: "typed" | "joined") => void;

export interface PageProps<S> {
  state: S;
  update: Update<S>;
  /** Whether the state still has the example in it. */
  isExample: boolean;
}

export interface Entry<S extends State = State> {
  /** Its name in links and in storage. */
  name: string;
  title: Record<Lang, string>;
  /** The value of each key that a link leaves out. Old links depend on these. */
  blank: S;
  /** The values of the keys that are picked from a list. */
  options?: Record<string, readonly string[]>;
  /** The keys that stay in the browser, and are in no link. */
  unshared?: readonly string[];
  /** The position that a first visit shows. */
  example?: State;
  /** The settings that a first visit has, where they are not the blank ones. */
  settings?: State;
  /** The oldest version of the link format that can hold this state. */
  version(state: S): number;
  load(): Promise<{ Page: ComponentType<PageProps<S>> }>;
}

/** Checks a page against its state's type, which the shell then has no need to know. */
export const defineEntry = <S extends State>(entry: Entry<S>) => entry as unknown as Entry;

/** Whether the page has such a key, and the key may have such a value. */
export const accepts = (entry: Entry, [key, value]: [string, unknown]) =>
  Object.hasOwn(entry.blank, key) &&
  typeof value === "string" &&
  (entry.options?.[key]?.includes(value) ?? true);

export const hasExample = ({ example }: Entry, state: State) =>
  example !== undefined && Object.entries(example).every(([key, value]) => state[key] === value);

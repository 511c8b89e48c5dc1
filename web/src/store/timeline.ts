// A page's state, with the steps back and forward from it.

import type { State } from "../page.ts";

/** The most steps to keep, and the most characters in them, since a whole log can be in one. */
const MOST_STEPS = 200;
const MOST_CHARACTERS = 500_000;

export interface Timeline {
  state: State;
  /** For each step, the values that it replaced. The nearest step is first. */
  past: State[];
  future: State[];
  /** A random name for the link that the state was edited from. History entries carry it too. */
  origin: number;
  /** Whether that link held the example's position. It is then the user's own, and a tap keeps it. */
  isExampleLinked?: boolean;
}

const replacedBy = (change: State, state: State): State =>
  Object.fromEntries(Object.keys(change).map((key) => [key, state[key] ?? ""]));

/** Drops the furthest steps that are over the limits, but never the nearest. */
function trimmed(steps: State[]) {
  let characters = 0;
  return steps.slice(0, MOST_STEPS).filter((step, index) => {
    for (const text of Object.values(step)) characters += text.length;
    return index === 0 || characters <= MOST_CHARACTERS;
  });
}

/** The values of `change` that are not those of the state already. */
export const differences = ({ state }: Timeline, change: Partial<State>) =>
  Object.fromEntries(
    Object.entries(change).filter(([key, value]) => value !== undefined && value !== state[key]),
  ) as State;

export function changed(timeline: Timeline, change: State, isJoined: boolean): Timeline {
  const { state, past } = timeline;
  const step = { ...replacedBy(change, state), ...(isJoined && past[0]) };
  return {
    ...timeline,
    state: { ...state, ...change },
    past: trimmed([step, ...past.slice(isJoined ? 1 : 0)]),
    future: [],
  };
}

/** One step into the past or the future, if there is one. */
export function stepped(timeline: Timeline, into: "past" | "future"): Timeline {
  const [step, ...rest] = timeline[into];
  if (!step) return timeline;
  const behind = into === "past" ? "future" : "past";
  return {
    ...timeline,
    state: { ...timeline.state, ...step },
    [into]: rest,
    [behind]: [replacedBy(step, timeline.state), ...timeline[behind]],
  };
}

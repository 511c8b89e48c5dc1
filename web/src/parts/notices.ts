// What the parts of a page tell the dock, which is always in view.

import type { ComponentChildren, RefObject } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWatched, Watched } from "../watched.ts";

/** From the least pressing to the most. */
const KINDS = ["headline", "advice", "note", "refusal"] as const;

interface Glance {
  kind: (typeof KINDS)[number];
  content: ComponentChildren;
  /** Where it is said in full. */
  source: RefObject<Element | null>;
}

interface Running {
  progress: string;
  stop: () => void;
}

const notices = new Watched<Record<string, Glance | Running>>({});

function useNotice(notice: Glance | Running | null) {
  const id = useId();
  useLayoutEffect(() => {
    if (!notice) return;
    notices.set({ ...notices.value, [id]: notice });
    return () => {
      const { [id]: _, ...others } = notices.value;
      notices.set(others);
    };
  });
}

/** Offers the dock a few words, if there are any. A tap on them leads to the element with this ref. */
export function useGlance<E extends Element>(kind: Glance["kind"], content: ComponentChildren) {
  const source = useRef<E>(null);
  useNotice(content ? { kind, content, source } : null);
  return source;
}

/** Puts a search's progress and its Stop in the dock. */
export const useRunning = (search: Running | null) => useNotice(search);

export function useNotices() {
  const all = Object.values(useWatched(notices));
  const glances = all.filter((notice) => "kind" in notice);
  return {
    glance: glances.sort((a, b) => KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind))[0],
    searches: all.filter((notice) => "stop" in notice),
  };
}

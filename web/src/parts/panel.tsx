import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Search } from "../engine/use-answer.ts";
import { useWords } from "../words/index.ts";
import { useRunning } from "./notices.ts";
import { Problem } from "./problem.tsx";

/** Most searches end sooner than this, and should not flash their progress. */
const QUIET_MS = 250;

interface Props {
  title: string;
  /** The search that fills it. */
  search?: Search;
  children: ComponentChildren;
}

/** One part of the answer. */
export function Panel({ title, search, children }: Props) {
  return (
    <section class="panel" aria-label={title} aria-busy={search?.status === "running"}>
      <h2>{title}</h2>
      {search && <SearchStatus search={search} />}
      {children}
    </section>
  );
}

/** Why a search has no answer. While it runs it takes no room here, and is shown in the dock. */
export function SearchStatus({ search }: { search: Search }) {
  const words = useWords();
  const { status, visited, stop } = search;
  const isRunning = status === "running";
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isRunning) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isRunning]);

  const progress = visited ? words.visited(visited.toLocaleString(words.locale)) : words.searching;
  useRunning(isRunning && isSlow ? { progress, stop } : null);

  if (status === "idle" || status === "done" || isRunning) return null;
  return (
    <div class="search">
      <Problem text={words[status]} isUnfinished={status === "stopped"} />
      {status !== "outgrown" && (
        <button type="button" class="button" onClick={search.restart}>
          {words.restart}
        </button>
      )}
    </div>
  );
}

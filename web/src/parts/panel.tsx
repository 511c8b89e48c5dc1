import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Search } from "../engine/use-answer.ts";
import { useWords } from "../words/index.ts";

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

/** A search's progress with a button to stop it, or why it has no answer. */
export function SearchStatus({ search }: { search: Search }) {
  const words = useWords();
  const { status, visited } = search;
  const isRunning = status === "running";
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isRunning) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isRunning]);

  if (status === "idle" || status === "done" || (isRunning && !isSlow)) return null;
  return (
    <p class="search">
      <span role="status">{isRunning ? words.searching : words[status]}</span>
      {visited !== undefined && (
        <span class="note">{words.visited(visited.toLocaleString(words.locale))}</span>
      )}
      <button type="button" class="button" onClick={isRunning ? search.stop : search.restart}>
        {isRunning ? words.stop : words.restart}
      </button>
    </p>
  );
}

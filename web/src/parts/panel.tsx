import type { ComponentChildren } from "preact";
import type { Search } from "../engine/use-answer.ts";
import { useWords } from "../words/index.ts";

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
  if (status === "idle" || status === "done") return null;
  const isRunning = status === "running";
  return (
    <p class="search" data-status={status}>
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

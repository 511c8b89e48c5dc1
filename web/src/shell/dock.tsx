// The bar at the foot of the screen. Stop, Undo and Redo never move in it, and nothing else ever
// takes their places. On a phone it also repeats the most pressing answer or error.

import { useEffect } from "preact/hooks";
import { useNotices } from "../parts/notices.ts";
import type { Store } from "../store/store.ts";
import { useWords } from "../words/index.ts";

export function Dock({ store }: { store: Store }) {
  const words = useWords();
  const { glance, searches } = useNotices();
  const timeline = store.timeline();

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key?.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
      // A text field has an undo of its own.
      if ((event.target as Element).matches("[type=text], textarea")) return;
      event.preventDefault();
      store.step(event.shiftKey ? "future" : "past");
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [store]);

  function stop() {
    for (const search of searches) search.stop();
  }

  const step = (into: "past" | "future", label: string) => (
    <button
      type="button"
      class={`step ${into}`}
      aria-disabled={!timeline[into].length}
      onClick={() => store.step(into)}
    >
      <svg viewBox="0 0 24 20" aria-hidden="true">
        <path d="M9 2 4 7l5 5M4 7h11a5.5 5.5 0 0 1 0 11h-4" />
      </svg>
      {label}
    </button>
  );

  return (
    <aside class="dock">
      <div class="notices">
        {glance && (
          <button
            type="button"
            class="glance"
            data-kind={glance.kind}
            onClick={() => glance.source.current?.scrollIntoView({ block: "center" })}
          >
            {glance.content}
          </button>
        )}
        {searches[0] && <p class="note">{searches[0].progress}</p>}
      </div>
      {searches[0] && (
        <button type="button" class="button" onClick={stop}>
          {words.stop}
        </button>
      )}
      {step("past", words.undo)}
      {step("future", words.redo)}
    </aside>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words/index.ts";

const MORE = 200;

interface Props<T> {
  items: T[];
  /** How many to show at first. */
  first: number;
  children: (item: T) => ComponentChildren;
}

/** Plays, shown a part at a time: a large hand has tens of thousands. */
export function LongList<T>({ items, first, children }: Props<T>) {
  const words = useWords();
  const [opened, setOpened] = useState({ items, size: first });
  const size = opened.items === items ? opened.size : first;
  return (
    <>
      <ul class="plays">
        {items.slice(0, size).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {size < items.length && (
        <button
          type="button"
          class="button"
          onClick={() => setOpened({ items, size: size + MORE })}
        >
          {words.showMore(items.length - size)}
        </button>
      )}
    </>
  );
}

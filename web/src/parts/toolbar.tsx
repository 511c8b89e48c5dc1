import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Tool {
  label: string;
  content: ComponentChildren;
  /** Without one it is disabled, but keeps the focus, so the keyboard does not lose its place. */
  press?: () => void;
  /** Whether it is on, if it is a switch. */
  isPressed?: boolean;
}

interface Props {
  class: string;
  label: string;
  tools: Tool[];
  /** How far the up and down arrows move. */
  columns?: number;
}

/** Buttons that are one stop for Tab, with the arrows to move among them. */
export function Toolbar({ class: name, label, tools, columns = 1 }: Props) {
  const [focused, setFocused] = useState(0);
  const last = tools.length - 1;
  const stop = Math.min(focused, last);

  function move(event: KeyboardEvent) {
    const to = {
      ArrowLeft: stop - 1,
      ArrowRight: stop + 1,
      ArrowUp: stop - columns,
      ArrowDown: stop + columns,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
    buttons[Math.max(0, Math.min(to, last))]?.focus();
  }

  return (
    <div
      class={name}
      role="toolbar"
      aria-label={label}
      style={{ "--columns": columns }}
      onKeyDown={move}
    >
      {tools.map(({ label, content, press, isPressed }, index) => (
        <button
          // A button keeps its place, and so the focus, when the one before it goes.
          key={index}
          type="button"
          aria-label={label}
          aria-disabled={!press}
          aria-pressed={isPressed}
          tabIndex={index === stop ? 0 : -1}
          onFocus={() => setFocused(index)}
          onClick={press}
        >
          {content}
        </button>
      ))}
    </div>
  );
}

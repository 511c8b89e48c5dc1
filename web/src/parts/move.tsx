import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap, and than it takes to hold back a finger that is on its way. */
const SETTLE_MS = 400;

interface Props {
  class?: string;
  /** Any text that changes whenever a tap would do something else. */
  meaning: string;
  /** Without one the button is dimmed, but keeps its place and the focus. */
  onClick?: () => void;
  children: ComponentChildren;
}

/**
 * A button that makes a move in a game. It ignores a tap just after it has appeared, shifted or
 * changed its meaning, since that tap was aimed at whatever was there before.
 */
export function Move({ class: name = "button", meaning, onClick, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const last = useRef<{ aim?: string; timer?: ReturnType<typeof setTimeout> }>({});
  const [isSettled, setSettled] = useState(false);

  useLayoutEffect(() => {
    const { x = 0, y = 0 } = button.current?.getBoundingClientRect() ?? {};
    const aim = [meaning, Math.round(x + scrollX), Math.round(y + scrollY)].join();
    if (aim === last.current.aim) return;
    clearTimeout(last.current.timer);
    last.current = { aim, timer: setTimeout(() => setSettled(true), SETTLE_MS) };
    setSettled(false);
  });

  return (
    <button
      ref={button}
      type="button"
      class={name}
      aria-disabled={!isSettled || !onClick}
      data-idle={!onClick}
      onClick={isSettled ? onClick : undefined}
    >
      {children}
    </button>
  );
}

import type { Key } from "paixing/editor";
import { useWords } from "../words/index.ts";
import type { Look } from "./field.tsx";
import { Toolbar } from "./toolbar.tsx";

/** The pixels for each of the pips that show the copies left. */
const PIP_WIDTH = 6;

interface Props {
  look: Look;
  label: string;
  keys: Key[];
  /** Takes a key that has a text. */
  onTap: (key: Key) => void;
}

export function Keypad({ look, label, keys, onTap }: Props) {
  const words = useWords();
  const tools = keys.map((key) => ({
    label: words.add(look.name(key.face, words)),
    content: (
      <>
        {look.draw(key.face, "")}
        <span class="copies" style={{ width: `${PIP_WIDTH * (key.left ?? 0)}px` }} />
      </>
    ),
    press: key.text === null ? undefined : () => onTap(key),
  }));
  return <Toolbar class="keypad" label={label} tools={tools} columns={look.columns} />;
}

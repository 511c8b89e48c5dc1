// Melds on the keypad, which in riichi may be closed kans too.

import { type FormOf, readTiles } from "paixing/editor";
import { Segmented } from "../parts/segmented.tsx";
import { useWords } from "./words.ts";

const TARGETS = { chi: "run", pon: "triplet", kan: "kong", ankan: "kong" };
export type MeldKind = keyof typeof TARGETS;
export const MELD_KINDS = Object.keys(TARGETS) as MeldKind[];

/** Reads a position, with keys that each add a meld of this kind. */
export function readForMeld<Name extends string>(position: object, kind: MeldKind): FormOf<Name> {
  const form = readTiles<Name>(position, TARGETS[kind]);
  const named = (melds: string) => melds.replace(/\S+$/, `${kind}:$&`);
  return { ...form, keys: form.keys.map((key) => ({ ...key, text: key.text && named(key.text) })) };
}

interface Props<Kind> {
  kinds: readonly Kind[];
  value: Kind;
  onChange: (kind: Kind) => void;
}

/** The choice of what a tap on the keypad adds. */
export function TapPicker<Kind extends string>({ kinds, value, onChange }: Props<Kind>) {
  const words = useWords();
  return (
    <Segmented
      label={words.tapAdds}
      options={kinds}
      value={value}
      name={(kind) => words.moveNames[kind]}
      onChange={onChange}
    />
  );
}

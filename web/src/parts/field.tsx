import type { Piece, Refusal } from "paixing/editor";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Words } from "../words/en.ts";
import { useWords } from "../words/index.ts";
import { explain } from "./problem.tsx";
import { TextInput } from "./text-input.tsx";
import { Toolbar } from "./toolbar.tsx";

/** The faults that a hand or play passes through while it is entered. */
const UNFINISHED = [
  "no-suit",
  "lone-one",
  "stray-suit",
  "unclear-count",
  "misplaced-mark",
  "not-a-meld",
  "not-a-play",
];

/** How one game's cards or tiles are shown. */
export interface Look {
  style: string;
  /** Keys in a row of the keypad. */
  columns: number;
  name: (face: string, words: Words) => string;
  /** Draws a face, given those that are already laid out. */
  draw: (face: string, earlier: string) => ComponentChildren;
}

interface Props {
  look: Look;
  label: string;
  example: string;
  text: string;
  pieces: Piece[];
  /** What the fields above hold. */
  earlier: Piece[];
  refusal?: Refusal;
  isTarget: boolean;
  onTarget: () => void;
  onType: (text: string) => void;
  /** Takes the text without the piece that was tapped. */
  onRemove: (text: string) => void;
  children: ComponentChildren;
}

const facesOf = (pieces: Piece[]) => pieces.flatMap((piece) => piece.faces);

/** Text, and under it the cards or tiles that it names. */
export function Field(props: Props) {
  const { look, label, pieces, refusal, isTarget, onTarget } = props;
  const words = useWords();
  const id = useId();

  function remove(piece: Piece, index: number) {
    if (index === pieces.length - 1) {
      // The last button is about to go, and would take the focus with it.
      const stops = document
        .getElementById(id)
        ?.querySelectorAll<HTMLElement>("[type=radio], .tray button");
      stops?.[index]?.focus({ preventScroll: true });
    }
    onTarget();
    props.onRemove(piece.without);
  }

  function type(text: string) {
    onTarget();
    props.onType(text);
  }

  const tools = pieces.map((piece, index) => {
    const earlier = facesOf([...props.earlier, ...pieces.slice(0, index)]).join("");
    return {
      label: words.remove(piece.faces.map((face) => look.name(face, words)).join(", ")),
      content: piece.faces.map((face) => look.draw(face, earlier)),
      press: () => remove(piece, index),
    };
  });

  return (
    <div id={id} class="field" data-target={isTarget}>
      <label class="field-name">
        <input type="radio" name="target" checked={isTarget} onChange={onTarget} />
        {label}
        {pieces.length > 0 && (
          <span class="count" aria-hidden="true">
            {pieces.length}
          </span>
        )}
      </label>
      <TextInput
        label={label}
        placeholder={words.example(props.example)}
        value={props.text}
        error={refusal && explain(refusal, words)}
        isUnfinished={isTarget && UNFINISHED.includes(refusal?.code ?? "")}
        // The focus alone does not pick the row, since Tab passes through it.
        onClick={onTarget}
        onChange={type}
      />
      {pieces.length > 0 && <Toolbar class="tray" label={label} tools={tools} />}
      {props.children}
    </div>
  );
}

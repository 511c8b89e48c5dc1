import type { ComponentChildren } from "preact";
import sample from "../../../../samples/game.mjlog?raw";
import type { Opener } from "./use-opener.ts";
import { useWords } from "./words.ts";

interface Props {
  opener: Opener;
  pasted: string;
  onPaste: (text: string) => void;
  /** What became of the last log. */
  children: ComponentChildren;
}

export function OpenLog({ opener, pasted, onPaste, children }: Props) {
  const words = useWords();

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) opener.openFiles([...input.files]);
    // So that choosing the same file again is a change too.
    input.value = "";
  }

  return (
    <div class="editor alone">
      <section class="felt open-log" aria-label={words.openTitle}>
        <div class="drop-zone">
          <p>{words.invitation}</p>
          <div class="actions">
            <label class="button primary">
              {words.chooseFile}
              <input type="file" onChange={choose} />
            </label>
            <button type="button" class="button" onClick={() => opener.open(sample)}>
              {words.sample}
            </button>
          </div>
        </div>
        <textarea
          rows={3}
          aria-label={words.paste}
          placeholder={words.paste}
          autocapitalize="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => onPaste(event.currentTarget.value)}
        />
        <div class="foot">
          <p class="note">{words.privacy}</p>
          <button type="button" class="button" onClick={() => opener.open(pasted.trim())}>
            {words.openPasted}
          </button>
        </div>
        {children}
      </section>
    </div>
  );
}

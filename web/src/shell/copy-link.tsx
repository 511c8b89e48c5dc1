import { useState } from "preact/hooks";
import { useWords } from "../words/index.ts";

export function CopyLink({ hash }: { hash: string }) {
  const words = useWords();
  const [copied, setCopied] = useState<string>();

  async function copy() {
    const link = new URL(hash, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setCopied(hash);
    } catch {
      // There is no clipboard over plain HTTP, or inside some apps.
      prompt(words.copyByHand, link);
    }
  }

  return (
    <button type="button" class="button" aria-live="polite" onClick={copy}>
      {copied === hash ? words.copied : words.copyLink}
    </button>
  );
}

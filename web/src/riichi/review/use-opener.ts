import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../page.ts";
import type { State } from "./entry.ts";
import { type FileFault, readLog } from "./read-file.ts";

/** Opens logs, among them any that is dropped anywhere on the page. */
export function useOpener(update: Update<State>) {
  const [fault, setFault] = useState<FileFault>();

  function open(log: string) {
    setFault(undefined);
    update({ log, seat: "", at: "0" });
  }

  async function openFiles(files: File[]) {
    const outcome = await readLog(files);
    if ("fault" in outcome) setFault(outcome.fault);
    else open(outcome.log);
  }

  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page for the file.
      event.preventDefault();
      if (event.type === "drop") openFiles([...event.dataTransfer.files]);
    }
    addEventListener("dragover", onDrag, { signal: listening.signal });
    addEventListener("drop", onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return { fault, open, openFiles };
}

export type Opener = ReturnType<typeof useOpener>;

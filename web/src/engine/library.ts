// Fetches the library's parts, each once for the page and all its workers. The small module runs on
// the page's own thread too, where the editors call it so that quick taps never race.

import { canAsk, init } from "paixing";
import wholeUrl from "paixing/paixing.wasm?url";
import weightsUrl from "paixing/player.bin?url";
import smallUrl from "paixing/small.wasm?url";

/** A load that failed is tried again the next time. */
function once<T>(load: () => Promise<T>) {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

async function download(url: string) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const loadLibrary = once(() => init(smallUrl));
export const loadWeights = once(() => download(weightsUrl));
const loadWhole = once(async () => WebAssembly.compile(await download(wholeUrl)));

/** The smallest module that has a question. */
export const loadModule = (question: string) =>
  question === "choices" || canAsk(question) ? loadLibrary() : loadWhole();

// Loads the WebAssembly module, and carries requests and replies across to it as JSON.

import load, { initSync } from "../wasm/paixing_js.js";
import type { Refusal } from "./generated/editor.js";

/** An answer, or why there is none. */
export type Reply<A> = { answer: A; refusal?: never } | { answer?: never; refusal: Refusal };

let memory: WebAssembly.Memory | undefined;

/**
 * Makes the package ready in a browser, and gives the compiled module, which a worker can be sent.
 * By default it fetches the module from beside the package. Node.js needs no such call.
 */
export async function init(source?: string | URL | BufferSource | WebAssembly.Module) {
  const from = source ?? new URL("../wasm/paixing_js_bg.wasm", import.meta.url);
  // Streaming would need the host to know WebAssembly's media type.
  const isAddress = typeof from === "string" || from instanceof URL;
  const code = isAddress ? await (await fetch(from)).arrayBuffer() : from;
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  ({ memory } = await load({ module_or_path: module }));
  return module;
}

/** The same at once, from the module or its bytes. */
export function initNow(module: BufferSource | WebAssembly.Module) {
  ({ memory } = initSync({ module }));
}

/** The memory that the module has taken so far. It never gives any back. */
export const memoryBytes = () => memory?.buffer.byteLength ?? 0;

/** JSON would turn a number that is not finite into null, which means the default. */
function plain(_key: string, value: unknown) {
  if (value === Number.POSITIVE_INFINITY) return Number.MAX_VALUE;
  if (typeof value === "bigint") return Number(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

function wide(_key: string, value: { bigint?: string } | null) {
  return value?.bigint ? BigInt(value.bigint) : value;
}

export function exchange<A>(request: object, call: (json: string) => string): Reply<A> {
  if (!memory) throw new Error("paixing is not loaded yet; await init() first");
  const json = call(JSON.stringify(request, plain));
  // Looking at every value takes several times as long as parsing.
  return JSON.parse(json, json.includes('{"bigint":') ? wide : undefined);
}

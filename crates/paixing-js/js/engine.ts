// Loads the WebAssembly module, and carries requests and replies across to it as JSON.

import load, { initSync } from "../wasm/paixing_js.js";
import type { Refusal } from "./generated/editor.js";

/** An answer, or why there is none. */
export type Reply<A> = { answer: A; refusal?: never } | { answer?: never; refusal: Refusal };

let memory: WebAssembly.Memory | undefined;
let loadWeights: (() => void) | undefined;

/** Has `load` called when a request first needs the player's weights. */
export function loadWeightsWith(load: () => void) {
  loadWeights = load;
}

export async function download(address: string | URL) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot fetch ${address}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Makes the package ready in a browser, and gives the compiled module, which a worker can be sent.
 * By default it fetches the module from beside the package. Node.js needs no such call.
 */
export async function init(source?: string | URL | BufferSource | WebAssembly.Module) {
  const from = source ?? new URL("../wasm/paixing_js_bg.wasm", import.meta.url);
  // Streaming would need the host to know WebAssembly's media type.
  const isAddress = typeof from === "string" || from instanceof URL;
  const code = isAddress ? await download(from) : from;
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  ({ memory } = await load({ module_or_path: module }));
  return module;
}

/** {@link init} without waiting, from the module or its bytes. */
export function initNow(module: BufferSource | WebAssembly.Module) {
  ({ memory } = initSync({ module }));
}

/** The memory that the module has taken so far. It never gives any back. */
export const memoryBytes = () => memory?.buffer.byteLength ?? 0;

function replacer(_key: string, value: unknown) {
  if (typeof value === "bigint") return { bigint: String(value) };
  // JSON would turn a number that is not finite into null, which means the default.
  if (value === Number.POSITIVE_INFINITY) return Number.MAX_VALUE;
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** JSON in which a `BigInt`, such as a seed, keeps all its digits. */
const write = (request: object) =>
  JSON.stringify(request, replacer).replace(/\{"bigint":"(-?\d+)"\}/g, "$1");

function reviver(_key: string, value: { bigint?: string } | null) {
  return value?.bigint ? BigInt(value.bigint) : value;
}

/** A reviver takes several times as long as parsing, so only a reply that needs one gets it. */
const read = (json: string) => JSON.parse(json, json.includes('{"bigint":') ? reviver : undefined);

/** Hands a request to one of the module's functions, and gives its reply. */
export function exchange<A>(request: object, call: (json: string) => string): Reply<A> {
  if (!memory) throw new Error("paixing is not loaded yet; await init() first");
  const json = write(request);
  const reply: Reply<A> = read(call(json));
  if (reply.refusal?.code !== "no-weights" || !loadWeights) return reply;
  loadWeights();
  return read(call(json));
}

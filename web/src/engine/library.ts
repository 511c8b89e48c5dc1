// The calls that take microseconds, made on the page's own thread so that quick taps never race.

import init, * as wasm from "../../wasm/paixing_wasm.js";
import url from "../../wasm/paixing_wasm_bg.wasm?url";
import type { Board, Form, Reply, Toggle } from "./types.ts";

/** Compiled once, and shared with every worker. */
export let compiled: WebAssembly.Module;

export async function loadLibrary() {
  // Streaming would need the host to know WebAssembly's media type.
  compiled = await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  await init({ module_or_path: compiled });
}

function call<T>(binding: (json: string) => string, request: object): T {
  return JSON.parse(binding(JSON.stringify(request)));
}

export const readCards = <Name extends string>(texts: Record<Name, string>, target: Name) =>
  call<Form<Name>>(wasm.readCards, { texts, target });

export const readTiles = <Name extends string>(position: object, target: string) =>
  call<Form<Name>>(wasm.readTiles, { ...position, target });

export const readRules = (rules: object) =>
  call<Reply<Toggle[]>>(wasm.readRules, { ...rules, hand: "" });

export const checkPlays = (plays: object) => call<Reply<null>>(wasm.checkPlays, plays);

export const readBoard = (endgame: object) => call<Reply<Board>>(wasm.readBoard, endgame);

export const presets = wasm.presets;

const seed = () => Math.random() * 2 ** 32;

export const dealCards = (sizes: number[]) => wasm.dealCards(seed(), Uint8Array.from(sizes));

export const dealTiles = (sizes: number[], players: number) =>
  wasm.dealTiles(seed(), Uint8Array.from(sizes), players);

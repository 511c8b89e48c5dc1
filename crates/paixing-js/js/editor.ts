// What a form needs in order to edit a position with taps, and with no game logic of its own. The
// form holds only text; these calls say what it means, and what each tap would turn it into.

import * as wasm from "../wasm/paixing_js.js";
import { exchange } from "./engine.js";
import type { Board, Choice, Followed, Form, Toggle } from "./generated/editor.js";

export type * from "./generated/editor.js";

const edit = <A>(call: string, request: object) =>
  exchange<A>(request, (json) => wasm.edit(call, json));

/** For the calls that refuse nothing but a request of the wrong shape. */
function editOrThrow<A>(call: string, request: object) {
  const reply = edit<A>(call, request);
  if (reply.refusal) throw new TypeError(reply.refusal.en);
  return reply.answer;
}

/** A form that has each of these fields. */
export type FormOf<Name extends string> = Form & { fields: Record<Name, Form["fields"][string]> };

/** Reads fields of cards from one deck. The one named `after` is a turn. Taps add to `target`. */
export const readCards = <Name extends string>(texts: Record<Name, string>, target: Name) =>
  editOrThrow<FormOf<Name>>("cards", { texts, target });

/** Reads a Mahjong `hand` and its table. Taps add to the field `target`, or make a run, triplet or kong. */
export const readTiles = <Name extends string>(position: object, target: string) =>
  editOrThrow<FormOf<Name>>("tiles", { ...position, target });

/** The names of the Dou Dizhu presets. */
export const presets = () => editOrThrow<string[]>("presets", {});

/** The kinds and switches that can be allowed or forbidden, given `rules`, `allow` and `forbid`. */
export const readRules = (rules: object) => edit<Toggle[]>("toggles", rules);

/** Checks that `after` is a play under those options. */
export const checkTable = (options: object) => edit<null>("table", options);

/** Replays the turns of an endgame request, without solving it. */
export const readBoard = (endgame: object) => edit<Board>("board", endgame);

/** The legal turns of the seat that is then to move. */
export const readChoices = (endgame: object) => edit<Choice[]>("choices", endgame);

// The next three are not in "paixing/small.wasm".

/** The computer's next bid or turn in a `game` request, at a `strength`. It needs the player's weights. */
export const askComputer = (game: object) => edit<string | null>("computer", game);

/** Referees a real game from one seat's `hand`, `kitty` and `role`, and the turns `played`. */
export const followGame = (game: object) => edit<Followed>("follow", game);

/** Reads fields of riichi discards and melds. */
export const readRivers = (texts: object) => edit<Form>("rivers", texts);

const seed = () => Math.random() * 2 ** 32;

/** Random hands of these sizes from one deck. */
export const dealCards = (sizes: number[]) => wasm.dealCards(seed(), Uint8Array.from(sizes));

/** Random groups of these sizes from the tiles of one game. */
export const dealTiles = (sizes: number[], players: number) =>
  wasm.dealTiles(seed(), Uint8Array.from(sizes), players);

// The type of each question's answer, read off the package's functions.

import type * as paixing from "paixing";
import type { Choice } from "paixing/editor";

type Games = Pick<typeof paixing, "doudizhu" | "mahjong" | "riichi">;
type Named<G> = G extends keyof Games ? `${G}.${keyof Games[G] & string}` : never;
type Result<F> = F extends (...given: never[]) => infer A ? A : never;

/** A large hand has too many `choices` to list on the page's own thread, so they are asked too. */
export type Question = Named<keyof Games> | "choices";

export type Answer<Q> = Q extends `${infer G extends keyof Games}.${infer Name}`
  ? Result<Games[G][Name & keyof Games[G]]>
  : Choice[];

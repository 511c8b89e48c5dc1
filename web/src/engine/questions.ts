// The type of each question's answer, read off the package's functions.

import type * as paixing from "paixing";
import type { CALLS } from "./calls.ts";

type Games = Pick<typeof paixing, "doudizhu" | "mahjong" | "riichi">;
type Named<G> = G extends keyof Games ? `${G}.${keyof Games[G] & string}` : never;
type Result<F> = F extends (...given: never[]) => infer A ? A : never;

type Calls = typeof CALLS;

export type Question = Named<keyof Games> | keyof Calls;

export type Answer<Q> = Q extends `${infer G extends keyof Games}.${infer Name}`
  ? Result<Games[G][Name & keyof Games[G]]>
  : Exclude<ReturnType<Calls[Q & keyof Calls]>["answer"], undefined>;

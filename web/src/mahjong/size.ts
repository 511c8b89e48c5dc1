import type { Piece } from "paixing/editor";

/** The tiles that a hand must have between turns. */
export const WHOLE = 13;

/** How many tiles some pieces count as. A kan's fourth tile is made up for by a draw. */
export const sizeOf = (pieces: Piece[]) =>
  pieces.reduce((size, { faces }) => size + Math.min(faces.length, 3), 0);

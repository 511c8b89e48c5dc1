// What is drawn on a card of 50 by 70, apart from its rank. Each sign fills a square of 20.

import { BLACK, GOLD, IVORY, RED } from "./ink.ts";

const at = (x: number, y: number, scale: number, sign: string) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${sign}</g>`;

/** A suit's sign, under the rank and again in the corner. */
function sign(path: string, colour: string) {
  const drawing = `<path d="${path}" fill="${colour}"/>`;
  return at(4, 26, 0.72, drawing) + at(27, 46, 1, drawing);
}

const STEM = "M10 10q0 6-3 9h6q-3-3-3-9z";
const leaf = (x: number, y: number) => `M${x - 4.2} ${y}a4.2 4.2 0 0 0 8.4 0a4.2 4.2 0 0 0-8.4 0z`;

const cap = (cloth: string, trim: string, bells: string) =>
  at(
    26.5,
    45,
    1.05,
    `
  <path d="M5 15Q5 9 2 9Q6 5 8 10Q8 5 10 3Q12 5 12 10Q14 5 18 9Q15 9 15 15zM5 16h10v2H5z"
    fill="${cloth}" stroke="${trim}" stroke-width=".9" stroke-linejoin="round"/>
  <g fill="${bells}"><circle cx="1.8" cy="10.4" r="1.6"/><circle cx="10" cy="2.2" r="1.6"/>
  <circle cx="18.2" cy="10.4" r="1.6"/></g>`,
  );

/** JOKER, down the edge. */
const lettering = (colour: string) => `<path fill="none" stroke="${colour}" stroke-width="2"
  stroke-linecap="round" stroke-linejoin="round" d="M13 5v6a3 3 0 0 1-6 .5
  M10.5 18a3.8 4.5 0 0 0 0 9a3.8 4.5 0 0 0 0-9M7.5 31v9M14 31l-6.5 5M10 34.5l4 5.5
  M13.5 44h-6v9h6M7.5 48.5h5M7.5 66v-9h3.5a2.6 2.6 0 0 1 0 5.2h-3.5M11 62.2l3 3.8"/>`;

export const CARD_SIGNS = {
  spade: sign(`M10 1C7 5 2 8 2 12c0 4 6 5 8 1c2 4 8 3 8-1c0-4-5-7-8-11z${STEM}`, BLACK),
  heart: sign(
    "M10 19C7 14 1.5 11 1.5 6.5C1.5 1 8 0 10 5.5C12 0 18.5 1 18.5 6.5C18.5 11 13 14 10 19z",
    RED,
  ),
  club: sign(`${leaf(10, 5.4)}${leaf(5.4, 11.6)}${leaf(14.6, 11.6)}${leaf(10, 9.6)}${STEM}`, BLACK),
  diamond: sign("M10 .5Q13 6 17.5 10Q13 14 10 19.5Q7 14 2.5 10Q7 6 10 .5z", RED),
  // One is hollow and one is solid, so they differ by more than colour.
  "small-joker": lettering(BLACK) + cap(IVORY, BLACK, BLACK),
  "big-joker": lettering(RED) + cap(RED, RED, GOLD),
};
